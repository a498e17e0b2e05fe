#pragma once

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// A line for each variant along the swept parameter, by the figure's metric. The request needs a sweep.
std::unique_ptr<Plot> makeSweepPlot(const Figure& figure);

}  // namespace warpglass::gui
