#pragma once

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// A heat map of kernel time, or of bandwidth, by launch. The request is of the kind RunKind::launch_map.
std::unique_ptr<Plot> makeLaunchMapPlot(const Figure& figure);

}  // namespace warpglass::gui
