#pragma once

#include <memory>

#include "experiments/harness/kernel_trial.hpp"

namespace warpglass {

struct Pipeline {
  std::unique_ptr<Trial> trial;
  Message note;
  std::optional<double> setup_seconds;
};

/// The overlapped way from host to host: the arrays go in chunks, so that the transfers overlap each other
/// and the kernel. Its kernel time is that of `whole`. Nothing where the work cannot be sliced, or where the
/// memory mode or a small size leaves nothing to gain.
std::optional<Pipeline> make_pipeline(const Rig& rig, const KernelWork& work, KernelTrial& whole,
                                      int cpu_threads);

}  // namespace warpglass
