#pragma once

#include <memory>

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// Blocks on SMs, one scheduler's warps, and what limits occupancy. Needs a figure with a prediction.
std::unique_ptr<Plot> makeMultiprocessorsPlot(const Figure& figure);

}  // namespace warpglass::gui
