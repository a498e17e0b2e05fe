#pragma once

#include "experiments/catalogue.hpp"
#include "gui/app/command_line.hpp"
#include "gui/state/window_options.hpp"

namespace warpglass::gui {

/// Does what --handout asks, and returns the exit status. Throws a Refusal for a lesson that cannot be used.
int exportHandout(const CommandLine& line, const WindowOptions& options, const Catalogue& catalogue);

}  // namespace warpglass::gui
