#pragma once

#include "gui/lessons/step_run.hpp"

namespace warpglass::gui {

/// The lesson as one HTML file, which needs no other. A shipped lesson is there in each language, and opens
/// in the present one. Without the answers, neither they nor the results that a step hides are in the file.
QString makeWebPage(const Lesson& lesson, const std::vector<StepOutcome>& outcomes,
                    const Catalogue& catalogue, bool answers);

}  // namespace warpglass::gui
