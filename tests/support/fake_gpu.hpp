#pragma once

#include <map>
#include <mutex>
#include <set>

#include "cuda/api.hpp"

namespace warpglass::test {

/// A GPU made of host memory and the simulator, which runs the real kernels. Its device memory is apart from
/// the host's, so a missing copy shows. Without `concurrent_managed`, see ManagedPages.
struct FakeGpu {
  std::vector<GpuInfo> gpus{described_gpu("t4")};
  /// Runs in place of every kernel, which must then have these parameters.
  std::function<void(const float* x, const float* y, float* z, Count n)> kernel;
  bool has_cublas = true;
  bool has_ceilings = false;  ///< whose kernels do nothing
  int driver_version = 13000;
  int selected = -1;
  std::optional<std::string> throttled_by;

  /// Gives the CUDA error for a call, or 0. `number` counts the calls of that name, from 1.
  std::function<int(const std::string& call, int number)> error;

  std::map<std::string, int> calls;
  std::set<std::uintptr_t> held;  ///< allocations, registrations, streams, events and cuBLAS handles
  std::mutex mutex;

  /// A `kernel` for tests that launch the add too often to simulate it.
  static void add(const float* x, const float* y, float* z, Count n);

  /// It refers to this object.
  std::unique_ptr<cuda::Api> api();
};

}  // namespace warpglass::test
