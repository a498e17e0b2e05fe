#include <cub/device/device_reduce.cuh>

#include "cuda/toolkit/cub.hpp"

namespace warpglass::cuda {

cudaError_t reduce_sum(const float* x, float* sum, std::int64_t n, void* scratch, std::size_t scratch_bytes,
                       cudaStream_t stream) {
  // CUB is at its best with 32-bit offsets, which it takes from the type of the count.
  if (n <= INT32_MAX)
    return cub::DeviceReduce::Sum(scratch, scratch_bytes, x, sum, static_cast<int>(n), stream);
  return cub::DeviceReduce::Sum(scratch, scratch_bytes, x, sum, n, stream);
}

}  // namespace warpglass::cuda
