#pragma once

#include <QColor>
#include <QPen>

#include "gui/charts/theme.hpp"

namespace warpglass::gui {

/// What tells one line from the others: a marker and a dash as well as a colour.
struct LineStyle {
  /// Grey and dashed, with hollow markers.
  static LineStyle ofCpu(std::size_t index, const Theme& theme);
  static LineStyle ofGpu(std::size_t index, const Theme& theme);

  /// The same colour and marker, for one of several runs. The figure's own, which is 0, is solid; the others
  /// have hollow markers and a dash each.
  LineStyle inRun(std::size_t run, const Theme& theme) const;

  QPen pen() const { return {color, 2.2, dash, Qt::FlatCap, Qt::RoundJoin}; }

  QColor color;
  QColor fill;
  Qt::PenStyle dash = Qt::SolidLine;
  std::size_t marker = 0;
};

}  // namespace warpglass::gui
