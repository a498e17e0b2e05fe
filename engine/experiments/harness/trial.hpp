#pragma once

#include "cuda/timer.hpp"
#include "experiments/harness/array_set.hpp"
#include "measure/sampler.hpp"

namespace warpglass {

/// Work that is ready to be run again and again on its arrays.
class Trial {
 public:
  virtual ~Trial() = default;

  /// Does the work exactly once, from inputs on the host to results on the host. Gives the wall time.
  virtual double run() = 0;

  /// Times the work, which may take more than one run. Call run() first.
  virtual Sample sample() { return {.total = run()}; }

  /// Runs once more, noting what each thread and stream does.
  virtual std::vector<Span> timeline() { return {}; }
};

/// What a trial on the GPU works with.
struct Rig {
  cuda::Gpu& gpu;
  cuda::KernelTimer& timer;
  ArraySet& arrays;
  bool cold_cache;

  /// Brings about the state in which every sample starts, and waits for it.
  void settle() const {
    arrays.send_home();
    if (cold_cache) {
      arrays.flush_cpu_caches();
      timer.flush_cache();
    }
    gpu.api().synchronize(gpu.stream());
  }
};

}  // namespace warpglass
