#pragma once

#include <memory>

#include "experiments/harness/trial.hpp"

namespace warpglass {

/// Shares tasks among host threads. With no `rig`, all of them run on the host. The kernel time is that
/// during which at least one stream had tasks under way.
std::unique_ptr<Trial> make_task_trial(const TaskWork& work, ArraySet& arrays, const std::optional<Rig>& rig);

}  // namespace warpglass
