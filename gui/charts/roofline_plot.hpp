#pragma once

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// Each variant under the GPU's measured ceilings: by operations a byte and a second, or, for work with no
/// arithmetic, by bandwidth alone.
std::unique_ptr<Plot> makeRooflinePlot(const Figure& figure);

}  // namespace warpglass::gui
