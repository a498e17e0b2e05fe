#pragma once

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// For each traced kernel, its tree of additions, or else its tile.
std::unique_ptr<Plot> makeSharingPlot(const Figure& figure);

}  // namespace warpglass::gui
