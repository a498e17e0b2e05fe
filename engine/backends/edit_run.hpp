#pragma once

#include <stop_token>

#include "experiments/catalogue.hpp"
#include "model/events.hpp"

namespace warpglass {

/// How an edit may get a time. With neither, it gets none.
struct EditTiming {
  std::string gpu_program = {};  ///< the warpglass-cli that is to time it, if the run turns out to have a GPU
  std::optional<CardProfile> card = {};  ///< or else the card on which to predict it
};

/// Lets `run_rest` run the request without its edit, and then adds the edit's measurements. The edit is
/// compiled and traced here. It meets a GPU only in a child process, so that a crash or a hang costs nothing
/// but that process. Throws a Refusal, before any event, if it does not compile or there is no NVRTC.
void run_with_edit(const Experiment& experiment, const Request& request, const EditTiming& timing,
                   const std::function<void(const Request&, const Sink&)>& run_rest, const Sink& sink,
                   const std::stop_token& stop);

/// What that child does: it times the request's edit, and nothing else, in this process.
void time_edit_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                    const std::stop_token& stop);

}  // namespace warpglass
