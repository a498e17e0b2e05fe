// The sum of n floats. Except in the first kernel, each block leaves its own sum in
// `sums`, and the host launches the kernel again on those until one is left. Their
// blocks are a power of two, with a float of shared memory for each thread.

// One element, unless the grid is smaller than the array.
__device__ float own_share(const float* x, size_t n) {
  const size_t first = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  float sum = 0;
#pragma unroll 1
  for (size_t i = first; i < n; i += size_t{gridDim.x} * blockDim.x) sum += x[i];
  return sum;
}

// Right, since the add is atomic; and slow, since every thread queues at one address.
__global__ void sum_atomic(const float* x, float* sum, size_t n) {
  atomicAdd(sum, own_share(x, n));
}

// A tree in shared memory: pairs, then pairs of pairs. The threads that add are spread
// over all the warps, so every warp goes on running with most of its lanes idle.
__global__ void sum_interleaved(const float* x, float* sums, size_t n) {
  extern __shared__ float part[];
  const unsigned t = threadIdx.x;
  part[t] = own_share(x, n);
  for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
    __syncthreads();
    if (t % (2 * gap) == 0) part[t] += part[t + gap];
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}

// The same tree, given to the first threads, so that whole warps work or rest. But the
// lanes now reach 2, 4, 8... words apart, and meet in the same banks.
__global__ void sum_strided(const float* x, float* sums, size_t n) {
  extern __shared__ float part[];
  const unsigned t = threadIdx.x;
  part[t] = own_share(x, n);
  for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
    __syncthreads();
    const unsigned at = 2 * gap * t;
    if (at < blockDim.x) part[at] += part[at + gap];
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}

// Fold the upper half onto the lower. Neighbouring lanes reach neighbouring words.
__global__ void sum_sequential(const float* x, float* sums, size_t n) {
  extern __shared__ float part[];
  const unsigned t = threadIdx.x;
  part[t] = own_share(x, n);
  for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
    __syncthreads();
    if (t < half) part[t] += part[t + half];
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}

// The lanes of a warp can read each other's registers. Lane 0 gets the sum.
__device__ float warp_sum(float v) {
  for (int half = 16; half > 0; half /= 2) v += __shfl_down_sync(0xFFFFFFFF, v, half);
  return v;
}

// So only one float of each warp goes through shared memory, behind one barrier.
__global__ void sum_shuffle(const float* x, float* sums, size_t n) {
  extern __shared__ float part[];
  const unsigned t = threadIdx.x;
  float sum = warp_sum(own_share(x, n));
  if (t % 32 == 0) part[t / 32] = sum;
  __syncthreads();
  if (t >= 32) return;
  sum = warp_sum(t < blockDim.x / 32 ? part[t] : 0);
  if (t == 0) sums[blockIdx.x] = sum;
}
