#pragma once

#include "gui/pages/code_view.hpp"
#include "warps/lines.hpp"

// A traced block's counts, put into words for the margin of a CodeView.
namespace warpglass::gui {

LineMarks lineMarks(const warps::LineCosts& costs);

/// Says what the marks count, and of which part of the launch.
QString lineMarksCaption(const warps::LineCosts& costs, const Launch& launch);

}  // namespace warpglass::gui
