#pragma once

#include "experiments/catalogue.hpp"
#include "model/request.hpp"

namespace warpglass {

/// No recorded point takes more managed memory than this, since a recording may be made on a shared GPU.
inline constexpr Count most_recorded_managed_bytes = Count{1} << 30;

/// The runs that make up a recording of one experiment: each preset in every memory mode, with its sweep;
/// the usual sizes, blocks and other values; and a launch map of each teaching kernel.
std::vector<Request> recording_plan(const Experiment& experiment);

}  // namespace warpglass
