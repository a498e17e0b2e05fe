#pragma once

#include "experiments/folders/entry.hpp"
#include "experiments/folders/manifest.hpp"

namespace warpglass::folders {

/// Reads a manifest's `[task]`, which is set on the experiment with this spec.
TaskEntry read_task(const Entry& table, const ExperimentSpec& spec);

}  // namespace warpglass::folders
