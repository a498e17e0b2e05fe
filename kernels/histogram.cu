// counts[k] becomes the number of keys that equal k. The host clears `counts` first.

// A thread a key. Adds to one address queue in L2, and all blocks share the same few.
template <class Key>
__global__ void count_global(const Key* keys, unsigned* counts, size_t n) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&counts[keys[i]], 1);
}

// Shared memory starts with whatever the block before left in it.
__device__ void clear(unsigned* own, int bins) {
#pragma unroll 1
  for (int k = threadIdx.x; k < bins; k += blockDim.x) own[k] = 0;
  __syncthreads();
}

__device__ void merge(const unsigned* own, unsigned* counts, int bins) {
  __syncthreads();
#pragma unroll 1
  for (int k = threadIdx.x; k < bins; k += blockDim.x) {
    if (own[k] > 0) atomicAdd(&counts[k], own[k]);
  }
}

// Each block counts in bins of its own, in shared memory, and adds them to the whole.
template <class Key>
__global__ void count_private(const Key* keys, unsigned* counts, size_t n, int bins) {
  extern __shared__ unsigned own[];
  clear(own, bins);
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&own[keys[i]], 1);
  merge(own, counts, bins);
}

// A thread takes 64 keys, so there is a 64th as much clearing and merging.
template <class Key>
__global__ void count_coarsened(const Key* keys, unsigned* counts, size_t n, int bins) {
  extern __shared__ unsigned own[];
  clear(own, bins);
  const size_t first = size_t{blockIdx.x} * blockDim.x * 64 + threadIdx.x;
  for (int turn = 0; turn < 64; ++turn) {
    const size_t i = first + size_t{blockDim.x} * turn;
    if (i < n) atomicAdd(&own[keys[i]], 1);
  }
  merge(own, counts, bins);
}

#define INSTANTIATE(Key)                                                           \
  template __global__ void count_global<Key>(const Key*, unsigned*, size_t);       \
  template __global__ void count_private<Key>(const Key*, unsigned*, size_t, int); \
  template __global__ void count_coarsened<Key>(const Key*, unsigned*, size_t, int)
INSTANTIATE(unsigned char);
INSTANTIATE(unsigned);
