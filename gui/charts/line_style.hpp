#pragma once

#include <QColor>
#include <QPolygonF>

#include "gui/charts/theme.hpp"

class QPainter;

namespace warpglass::gui {

/// What tells one line from the others: a marker and a dash as well as a colour.
struct LineStyle {
  /// Grey and dashed, with hollow markers.
  static LineStyle ofCpu(std::size_t index, const Theme& theme);
  static LineStyle ofGpu(std::size_t index, const Theme& theme);

  void paintLine(QPainter& painter, const QPolygonF& points) const;
  void paintMarker(QPainter& painter, QPointF at, double radius) const;

  QColor color;
  QColor fill;
  Qt::PenStyle dash = Qt::SolidLine;
  std::size_t marker = 0;
};

}  // namespace warpglass::gui
