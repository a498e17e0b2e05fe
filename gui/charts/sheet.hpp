#pragma once

#include <QSize>
#include <memory>

#include "gui/charts/plot.hpp"
#include "gui/charts/provenance.hpp"

namespace warpglass::gui {

/// A figure laid out at one size: the plot, inside the headline, legend, notes and footer that all views
/// share.
///
/// Layout is in page units. A page is about 1040 by 600 of them whatever its pixels, and grows, which
/// shrinks all that is on it, until everything fits.
class Sheet {
 public:
  /// `leastScale`, in pixels a unit, keeps text readable in a small widget for as long as it fits.
  Sheet(const Figure& figure, QSize pixels, double leastScale = 0);

  void paint(QPainter& painter);
  QStringList detailsAt(QPointF pixel) const { return plot_->detailsAt(pixel / scale()); }
  const Measurement* choiceAt(QPointF pixel) const { return plot_->choiceAt(pixel / scale()); }

  QSize pixels() const { return pixels_; }
  QSizeF page() const { return page_; }

  const Drawing& drawing() const { return drawing_; }

 private:
  double scale() const { return pixels_.width() / page_.width(); }
  bool arrange();

  // Each returns the edge of the room that it leaves.
  double addBanner(double top);
  double addHeadline(double top);
  double addLegend(double top);
  double addFooter(double bottom);
  double addNotes(double bottom);

  Theme theme_;
  std::unique_ptr<Plot> plot_;
  Captions captions_;
  Provenance provenance_;
  QSize pixels_;
  QSizeF page_;
  Drawing drawing_;
};

}  // namespace warpglass::gui
