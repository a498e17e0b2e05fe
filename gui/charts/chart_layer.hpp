#pragma once

#include <QColor>
#include <QPen>
#include <QPolygonF>
#include <QRectF>
#include <memory>
#include <vector>

#include "gui/charts/line_style.hpp"

class QGraphicsScene;
class QPainter;

namespace warpglass::gui {

/// One colour's stretch in each row, from the top row down, as fractions of the plot's width.
struct BarSet {
  QColor color;
  std::vector<double> lengths;
};

/// The series and axes of one plot area. Places are in page units.
struct ChartArea {
  struct Line {
    QPolygonF points;
    QPen pen;
  };
  struct Markers {
    QPolygonF points;
    LineStyle style;
    double radius;
  };
  struct Band {
    QPolygonF upper;
    QPolygonF lower;
    QColor color;
  };

  QRectF box;
  QColor gridColor = {};  ///< with none, it has no grid
  std::vector<double> gridXs = {};
  std::vector<double> gridYs = {};
  std::vector<BarSet> bars = {};  ///< stacked, in rows that share the height equally
  double barThickness = 1;        ///< as a share of a row
  std::vector<Band> bands = {};
  std::vector<Line> lines = {};
  std::vector<Markers> markers = {};
};

/// Draws plot areas with Qt Charts. Its own labels and legend cut and overlap text, so a Drawing has those.
class ChartLayer {
 public:
  ChartLayer();
  ~ChartLayer();

  /// Later areas lie over earlier ones.
  void add(ChartArea area);
  void clear();
  void paint(QPainter& painter);

 private:
  std::vector<ChartArea> areas_;
  std::unique_ptr<QGraphicsScene>
      scene_;  ///< built when it is first painted, since a layout takes many tries
};

}  // namespace warpglass::gui
