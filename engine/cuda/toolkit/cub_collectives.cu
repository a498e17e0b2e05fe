#include <cub/device/device_histogram.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#include "cuda/toolkit/cub.hpp"

namespace warpglass::cuda {

cudaError_t reduce_sum(const float* x, float* sum, std::int64_t n, void* scratch, std::size_t scratch_bytes,
                       cudaStream_t stream) {
  // CUB is at its best with 32-bit offsets, which it takes from the type of the count.
  if (n <= INT32_MAX)
    return cub::DeviceReduce::Sum(scratch, scratch_bytes, x, sum, static_cast<int>(n), stream);
  return cub::DeviceReduce::Sum(scratch, scratch_bytes, x, sum, n, stream);
}

cudaError_t inclusive_scan(const std::uint32_t* x, std::uint32_t* y, int n, void* scratch,
                           std::size_t scratch_bytes, cudaStream_t stream) {
  return cub::DeviceScan::InclusiveSum(scratch, scratch_bytes, x, y, n, stream);
}

cudaError_t histogram_even(const std::uint8_t* keys, int n, std::uint32_t* counts, int bins, void* scratch,
                           std::size_t scratch_bytes, cudaStream_t stream) {
  return cub::DeviceHistogram::HistogramEven(scratch, scratch_bytes, keys, counts, bins + 1, 0, bins, n,
                                             stream);
}

cudaError_t histogram_even(const std::uint32_t* keys, int n, std::uint32_t* counts, int bins, void* scratch,
                           std::size_t scratch_bytes, cudaStream_t stream) {
  return cub::DeviceHistogram::HistogramEven(scratch, scratch_bytes, keys, counts, bins + 1, 0, bins, n,
                                             stream);
}

}  // namespace warpglass::cuda
