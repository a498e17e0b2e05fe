#pragma once

#include <memory>

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// How long each unit would need for one kernel or two, beside their times. Needs a figure with predictions.
std::unique_ptr<Plot> makeWhyPlot(const Figure& figure);

}  // namespace warpglass::gui
