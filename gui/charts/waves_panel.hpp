#pragma once

#include <vector>

#include "explain/why.hpp"
#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// Draws a launch's blocks on a few of the SMs, over time, above the number that run on the whole card.
/// Returns what the pointer learns of each.
std::vector<Spot> addWaves(const explain::PredictedKernel& kernel, const QRectF& box, const Theme& theme,
                           Drawing& drawing);

}  // namespace warpglass::gui
