// Takes the place of cub.cu with a toolkit that is too old for it.
#include "cuda/error.hpp"
#include "cuda/toolkit/cub.hpp"

namespace warpglass::cuda {
namespace {

[[noreturn]] void unavailable() {
  throw Unavailable(
      say("no-cub", "This build's toolkit has no cub::DeviceTransform. Build with CUDA 13 for it."));
}

}  // namespace

cudaError_t transform_add(const float*, const float*, float*, std::int64_t, cudaStream_t) {
  unavailable();
}

cudaError_t transform_add(const double*, const double*, double*, std::int64_t, cudaStream_t) {
  unavailable();
}

cudaError_t transform_add(const std::uint32_t*, const std::uint32_t*, std::uint32_t*, std::int64_t,
                          cudaStream_t) {
  unavailable();
}

}  // namespace warpglass::cuda
