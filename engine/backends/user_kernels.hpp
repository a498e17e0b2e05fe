#pragma once
// Runs kernels that a user wrote: an edit, or the variants of a folder. Each is traced before it gets a time.

#include <stop_token>

#include "experiments/catalogue.hpp"
#include "model/events.hpp"

namespace warpglass {

/// How such a kernel may get a time. With neither, it gets none.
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

/// Runs a folder's variants as an edit is run, and leaves the request's own edit to run_with_edit(). `start`
/// has the machine and the origin. Throws a Refusal, before any event, for a request that cannot run.
void run_folder(const Experiment& experiment, const Request& request, Start start, const EditTiming& timing,
                const Sink& sink, const std::stop_token& stop);

/// The files to send with a request for this experiment. A shipped one has none.
const FolderFiles& files_of(const Experiment& experiment);

/// What the child process does: it times the request's edit, or with none its variants, in this process.
void time_user_kernels_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                            const std::stop_token& stop);

}  // namespace warpglass
