#pragma once

#include <optional>

#include "experiments/catalogue.hpp"
#include "gui/app/command_line.hpp"
#include "gui/state/window_options.hpp"

namespace warpglass::gui {

/// Runs the request, or else reads the files onto one chart, and writes every export. Returns the exit
/// status, or throws a Refusal.
int exportWithoutWindow(const CommandLine& line, const WindowOptions& options, const Catalogue& catalogue,
                        const std::optional<Request>& request);

}  // namespace warpglass::gui
