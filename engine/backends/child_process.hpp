// A user's code meets the GPU only in a process of its own, so that a crash or an endless loop costs nothing
// else. That process is `warpglass-cli run --user-code-only`. It reads a request, and writes events.
#pragma once

#include <stop_token>

#include "experiments/catalogue.hpp"
#include "model/events.hpp"

namespace warpglass {

/// Times the request's edit or launch, or else the variants of its `folder`, in a new `program`, and passes
/// its events on. The process is ended once it has been silent for the request's time limit. Returns the
/// reason for any measurement that did not come.
Message run_in_child(const std::string& program, const Request& request, const FolderFiles& folder,
                     const Sink& sink, const std::stop_token& stop);

/// What the child does.
void run_user_code_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                        const std::stop_token& stop);

}  // namespace warpglass
