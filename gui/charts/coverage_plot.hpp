#pragma once

#include "explain/coverage.hpp"
#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// Which block writes which part of the output, for one variant or for two side by side. `cutDown` says that
/// the maps were traced at a smaller size than the one asked for.
std::unique_ptr<Plot> makeCoveragePlot(std::vector<explain::CoverageMap> maps, const Theme& theme,
                                       bool cutDown, Reveal reveal = {}, bool presenting = false);

}  // namespace warpglass::gui
