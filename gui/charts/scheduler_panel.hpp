#pragma once

#include <vector>

#include "explain/why.hpp"
#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// Draws one scheduler's warps from cycle 0 to `end`, and leaves what comes after `now` blank. Returns what
/// the pointer learns of each stretch.
std::vector<Spot> addScheduler(const explain::PredictedKernel& kernel, double now, double end,
                               const QRectF& box, const Theme& theme, Drawing& drawing);

std::vector<LegendEntry> schedulerLegend(const Theme& theme);

}  // namespace warpglass::gui
