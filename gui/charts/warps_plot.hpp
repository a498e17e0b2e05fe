#pragma once

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// One warp of one or two kernels at the figure's step. Its trace must have a traced warp.
std::unique_ptr<Plot> makeWarpsPlot(const Figure& figure);

}  // namespace warpglass::gui
