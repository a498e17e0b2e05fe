// Kernels that each press one part of the GPU as hard as they can. A verdict holds an
// experiment against what they reach.

__global__ void do_nothing() {}

// Reads `n` packs `repeats` times, around L1. DRAM bounds it for a large array, and L2
// for a small one.
__global__ void read_all(const uint4* data, size_t n, int repeats, unsigned* sink) {
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  unsigned bits = 0;
  for (int k = 0; k < repeats; ++k) {
#pragma unroll 4
    for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < n; i += stride) {
      const uint4 pack = __ldcg(data + i);
      bits += pack.x ^ pack.y ^ pack.z ^ pack.w;
    }
  }
  if (bits == 1) *sink = bits;  // never so, but the compiler must keep the loads
}

// 128 fused multiply-adds a turn, in chains that do not wait for each other.
template <class T>
__global__ void multiply_add(T factor, int turns, T* sink) {
  constexpr int chains = 8;
  T value[chains];
#pragma unroll
  for (int c = 0; c < chains; ++c) value[c] = threadIdx.x + c;
  for (int turn = 0; turn < turns; ++turn) {
#pragma unroll
    for (int k = 0; k < 128; ++k) value[k % chains] = value[k % chains] * factor + factor;
  }
  T sum = 0;
#pragma unroll
  for (const T part : value) sum += part;
  if (sum < 0) *sink = sum;
}

template __global__ void multiply_add(float, int, float*);
template __global__ void multiply_add(double, int, double*);
