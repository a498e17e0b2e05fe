#pragma once

#include <QSize>
#include <memory>

#include "gui/charts/plot.hpp"
#include "gui/charts/provenance.hpp"

namespace warpglass::gui {

/// What stands above the figure: its finding, or its question while a result is hidden.
QString shownHeadline(const Figure& figure);

/// A figure laid out at one size: the plot, inside the headline, legend, notes and footer that all views
/// share.
///
/// Layout is in page units. A page is about 1040 by 600 of them whatever its pixels, or 600 by 380 when
/// presenting, and grows, which shrinks all that is on it, until everything fits. Words that are hidden
/// until the last reveal keep their room, so that nothing moves.
class Sheet {
 public:
  /// `leastScale`, in pixels a unit, keeps text readable in a small widget for as long as it fits. `zoom`
  /// enlarges it, likewise.
  Sheet(const Figure& figure, QSize pixels, double leastScale = 0, double zoom = 1);

  void paint(QPainter& painter);
  QStringList detailsAt(QPointF pixel) const { return plot_->detailsAt(pixel / scale()); }
  const Measurement* choiceAt(QPointF pixel) const { return plot_->choiceAt(pixel / scale()); }

  std::optional<Zoom> zoomBetween(QPointF from, QPointF to) const {
    return plot_->zoomBetween(from / scale(), to / scale());
  }

  QSize pixels() const { return pixels_; }
  QSizeF page() const { return page_; }

  /// How many times its first width the page had to grow to.
  double growth() const { return growth_; }

  const Drawing& drawing() const { return drawing_; }

 private:
  double scale() const { return pixels_.width() / page_.width(); }
  double margin() const { return presenting_ ? 16 : 26; }
  double textWidth() const { return page_.width() - 2 * margin(); }
  int slideType(int size) const;
  void chooseWords(const Figure& figure);
  bool arrange();

  // Each returns the edge of the room that it leaves.
  double addBanner(double top);
  double addHeadline(const QString& headline, const QStringList& details, double top, Drawing& drawing) const;
  double addLegend(double top, Drawing& drawing) const;
  double addFooter(double bottom);
  double addOrigin(double bottom);
  double addNotes(const std::vector<Note>& notes, double bottom, Drawing& drawing) const;

  Theme theme_;
  bool presenting_;
  bool hiding_ = false;     ///< some result
  bool hidingAll_ = false;  ///< every result
  std::unique_ptr<Plot> plot_;
  Captions captions_;
  QString question_;        ///< empty for a figure that asks none, at any reveal
  QStringList smallNotes_;  ///< a slide's notes on its results
  Provenance provenance_;
  QSize pixels_;
  QSizeF page_;
  double growth_ = 1;
  Drawing drawing_;
};

}  // namespace warpglass::gui
