#pragma once

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// A lane for each host thread and stream, with the spans of the figure's focus.
std::unique_ptr<Plot> makeTimelinePlot(const Figure& figure);

}  // namespace warpglass::gui
