// out = in, by as many blocks as the GPU holds at once. A load takes hundreds of cycles,
// so the copy is fast only if many bytes are on their way at every moment. The kernels
// use no shared memory: the launch asks for some to keep further blocks off each SM.

// The store needs the load's value, so a thread has 4 bytes in flight.
__global__ void copy_one(const float* in, float* out, size_t n) {
  const size_t threads = size_t{gridDim.x} * blockDim.x;
#pragma unroll 1
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads) {
    out[i] = in[i];
  }
}

// A warp waits where it uses a value, and not where it asks for it. So ask twice.
__global__ void copy_two(const float* in, float* out, size_t n) {
  const size_t threads = size_t{gridDim.x} * blockDim.x;
#pragma unroll 1
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += 2 * threads) {
    const float first = in[i];
    const float second = i + threads < n ? in[i + threads] : 0;
    out[i] = first;
    if (i + threads < n) out[i + threads] = second;
  }
}

// Four loads, and only then four stores.
template <class T>
__device__ void four_at_a_time(const T* in, T* out, size_t n) {
  const size_t threads = size_t{gridDim.x} * blockDim.x;
#pragma unroll 1
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += 4 * threads) {
    T got[4] = {};
    for (int k = 0; k < 4; ++k) {
      if (i + k * threads < n) got[k] = in[i + k * threads];
    }
    for (int k = 0; k < 4; ++k) {
      if (i + k * threads < n) out[i + k * threads] = got[k];
    }
  }
}

__global__ void copy_four(const float* in, float* out, size_t n) {
  four_at_a_time(in, out, n);
}

// Each of the four loads takes 16 bytes, so a thread has 64 in flight.
__global__ void copy_wide(const float* in, float* out, size_t n) {
  four_at_a_time(reinterpret_cast<const float4*>(in), reinterpret_cast<float4*>(out),
                 n / 4);
  const size_t left_over = n / 4 * 4 + threadIdx.x;
  if (blockIdx.x == 0 && left_over < n) out[left_over] = in[left_over];
}
