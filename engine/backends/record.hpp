#pragma once

#include "experiments/engine.hpp"
#include "model/request.hpp"

namespace warpglass {

/// No recorded point takes more managed memory than this, since a recording may be made on a shared GPU.
inline constexpr Count most_recorded_managed_bytes = Count{1} << 30;

/// The runs that make up a recording of one experiment: each preset in every memory mode, with its sweep;
/// the usual sizes, blocks and other values; and a launch map of each teaching kernel.
std::vector<Request> recording_plan(const Experiment& experiment);

struct RecordingStep {
  Request request;
  Engine::Part part;
};

/// The plans of these experiments in an order for one process, with all that attaches at the end.
std::vector<RecordingStep> recording_steps(const std::vector<const Experiment*>& experiments);

}  // namespace warpglass
