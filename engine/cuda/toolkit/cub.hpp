#pragma once

#include <cstdint>

#include <cuda_runtime_api.h>

namespace warpglass::cuda {

cudaError_t transform_add(const float* x, const float* y, float* z, std::int64_t n, cudaStream_t stream);
cudaError_t transform_add(const double* x, const double* y, double* z, std::int64_t n, cudaStream_t stream);

cudaError_t transform_add(const std::uint32_t* x, const std::uint32_t* y, std::uint32_t* z, std::int64_t n,
                          cudaStream_t stream);

cudaError_t reduce_sum(const float* x, float* sum, std::int64_t n, void* scratch, std::size_t scratch_bytes,
                       cudaStream_t stream);

cudaError_t inclusive_scan(const std::uint32_t* x, std::uint32_t* y, int n, void* scratch,
                           std::size_t scratch_bytes, cudaStream_t stream);

cudaError_t histogram_even(const std::uint8_t* keys, int n, std::uint32_t* counts, int bins, void* scratch,
                           std::size_t scratch_bytes, cudaStream_t stream);
cudaError_t histogram_even(const std::uint32_t* keys, int n, std::uint32_t* counts, int bins, void* scratch,
                           std::size_t scratch_bytes, cudaStream_t stream);

}  // namespace warpglass::cuda
