#pragma once

#include <stop_token>

#include "experiments/catalogue.hpp"
#include "model/events.hpp"

namespace warpglass {

/// The edited variant's part of a request. It is compiled and traced here. It meets a GPU only in a child
/// process, so that a crash or a hang costs nothing but that process.
class EditRun {
 public:
  /// Compiles it. Throws a Refusal if that fails, or if there is no NVRTC.
  EditRun(const Experiment& experiment, const Request& request);

  /// Emits a Measurement for each of its points, with no time unless `gpu_program` is given: the
  /// warpglass-cli that is to time them on this computer's GPU. False if it was stopped first.
  bool run(const std::optional<std::string>& gpu_program, const Sink& sink,
           const std::stop_token& stop) const;

 private:
  Experiment built_;
  Request request_;
};

/// What that child does: it times the request's edit, and nothing else, in this process.
void time_edit_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                    const std::stop_token& stop);

}  // namespace warpglass
