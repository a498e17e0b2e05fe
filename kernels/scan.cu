// y[i] = x[0] + ... + x[i]. A block scans its own elements, and leaves their sum in
// `totals`. The host has the totals scanned in the same way, and then launches
// add_totals. Blocks are a power of two, with a word of shared memory for each thread.

// Every element adds the one that lies 1 before it, then 2, then 4. That takes few steps,
// but nearly every thread works in each.
__global__ void scan_kogge_stone(const unsigned* x, unsigned* y, unsigned* totals,
                                 size_t n) {
  extern __shared__ unsigned part[];
  const unsigned t = threadIdx.x;
  const size_t i = size_t{blockIdx.x} * blockDim.x + t;
  part[t] = i < n ? x[i] : 0;
  for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
    __syncthreads();  // all have written
    const unsigned earlier = t >= gap ? part[t - gap] : 0;
    __syncthreads();  // all have read
    if (t >= gap) part[t] += earlier;
  }
  if (i < n) y[i] = part[t];
  if (t == blockDim.x - 1) totals[blockIdx.x] = part[t];
}

// A tree sums pairs, then pairs of pairs, and a second tree hands those sums down. That
// takes twice the steps, but only about two additions for each element.
__global__ void scan_brent_kung(const unsigned* x, unsigned* y, unsigned* totals,
                                size_t n) {
  extern __shared__ unsigned part[];
  const unsigned t = threadIdx.x;
  const size_t i = size_t{blockIdx.x} * blockDim.x + t;
  part[t] = i < n ? x[i] : 0;
  for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
    __syncthreads();
    const unsigned at = 2 * gap * (t + 1) - 1;
    if (at < blockDim.x) part[at] += part[at - gap];
  }
  for (unsigned gap = blockDim.x / 4; gap > 0; gap /= 2) {
    __syncthreads();
    const unsigned at = 2 * gap * (t + 1) - 1 + gap;
    if (at < blockDim.x) part[at] += part[at - gap];
  }
  __syncthreads();
  if (i < n) y[i] = part[t];
  if (t == blockDim.x - 1) totals[blockIdx.x] = part[t];
}

// Kogge-Stone among the lanes of a warp, which need no barrier.
__device__ unsigned warp_scan(unsigned v) {
  for (unsigned gap = 1; gap < 32; gap *= 2) {
    const unsigned earlier = __shfl_up_sync(0xFFFFFFFF, v, gap);
    if (threadIdx.x % 32 >= gap) v += earlier;
  }
  return v;
}

// Each warp scans its own elements, and the first then scans the warps' sums.
__global__ void scan_shuffle(const unsigned* x, unsigned* y, unsigned* totals, size_t n) {
  extern __shared__ unsigned part[];
  const unsigned t = threadIdx.x, warps = blockDim.x / 32;
  const size_t i = size_t{blockIdx.x} * blockDim.x + t;
  unsigned sum = warp_scan(i < n ? x[i] : 0);
  if (t % 32 == 31) part[t / 32] = sum;
  __syncthreads();
  if (t < 32) {
    const unsigned so_far = warp_scan(t < warps ? part[t] : 0);
    if (t < warps) part[t] = so_far;
  }
  __syncthreads();
  if (t >= 32) sum += part[t / 32 - 1];
  if (i < n) y[i] = sum;
  if (t == blockDim.x - 1) totals[blockIdx.x] = sum;
}

// The second pass over memory: each element gains the sum of the blocks before its own.
__global__ void add_totals(unsigned* y, const unsigned* totals, size_t n) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (blockIdx.x > 0 && i < n) y[i] += totals[blockIdx.x - 1];
}
