#pragma once

#include <memory>

#include "experiments/harness/trial.hpp"

namespace warpglass {

/// Times copies of pageable or pinned memory. Its kernel time is zero.
std::unique_ptr<Trial> make_copy_trial(const Rig& rig, const CopyWork& work);

}  // namespace warpglass
