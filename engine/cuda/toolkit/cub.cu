#include <cub/device/device_transform.cuh>
#include <cuda/std/functional>

#include "cuda/toolkit/cub.hpp"

namespace warpglass::cuda {
namespace {

template <class T>
cudaError_t add(const T* x, const T* y, T* z, std::int64_t n, cudaStream_t stream) {
  return cub::DeviceTransform::Transform(::cuda::std::make_tuple(x, y), z, n, ::cuda::std::plus<T>{}, stream);
}

}  // namespace

cudaError_t transform_add(const float* x, const float* y, float* z, std::int64_t n, cudaStream_t stream) {
  return add(x, y, z, n, stream);
}

cudaError_t transform_add(const double* x, const double* y, double* z, std::int64_t n, cudaStream_t stream) {
  return add(x, y, z, n, stream);
}

cudaError_t transform_add(const std::uint32_t* x, const std::uint32_t* y, std::uint32_t* z, std::int64_t n,
                          cudaStream_t stream) {
  return add(x, y, z, n, stream);
}

}  // namespace warpglass::cuda
