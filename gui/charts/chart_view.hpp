#pragma once

#include <QWidget>
#include <memory>

#include "gui/charts/figure.hpp"

namespace warpglass::gui {

class Sheet;

/// A whole figure on screen: headline, legend, plot and footer, with details on hover.
class ChartView : public QWidget {
  Q_OBJECT

 public:
  explicit ChartView(QWidget* parent = nullptr);
  ~ChartView() override;

  void setFigure(const Figure& figure);
  const Figure& figure() const { return figure_; }

  /// The finding that stands above the chart. It is also the accessible description.
  QString headline() const;

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 signals:
  /// A point of a sweep, or a cell of a launch map, was clicked.
  void pointClicked(const warpglass::Measurement& measurement);
  /// The user dragged across part of a sweep.
  void zoomChosen(warpglass::gui::Zoom zoom);

 protected:
  bool event(QEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  /// The figure laid out for the widget's present size.
  Sheet& sheet();

  /// What the drag so far would zoom to, if anything.
  std::optional<Zoom> draggedZoom();

  std::optional<QLineF> drag_;  ///< from where the button went down
  Figure figure_;
  std::unique_ptr<Sheet> sheet_;
};

}  // namespace warpglass::gui
