#pragma once

#include <QColor>
#include <QRectF>
#include <memory>
#include <vector>

class QGraphicsScene;
class QPainter;

namespace warpglass::gui {

/// One colour's stretch in each row, from the top row down, as fractions of the plot's width.
struct BarSet {
  QColor color;
  std::vector<double> lengths;
};

/// Stacked horizontal bars, drawn by Qt Charts. Its labels and legend cut and overlap text, so they are off.
class BarLayer {
 public:
  BarLayer();
  ~BarLayer();

  /// Rows share the height of `area` equally, and a bar fills `thickness` of its row.
  void add(const QRectF& area, const std::vector<BarSet>& sets, double thickness);
  void clear();
  void paint(QPainter& painter);

 private:
  std::unique_ptr<QGraphicsScene> scene_;
  QRectF bounds_;
};

}  // namespace warpglass::gui
