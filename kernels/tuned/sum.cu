// A sum at the speed of DRAM, in one launch.
//
// Each thread keeps four 16-byte loads in flight. Each block leaves its sum and takes a
// ticket, and the block with the last ticket adds those sums up, in a fixed order. That
// saves a second launch, which is a fifth of the time for a million floats.

constexpr int threads = 512;
constexpr int loads = 4;

__device__ float warp_sum(float v) {
  for (int half = 16; half > 0; half /= 2) v += __shfl_xor_sync(0xFFFFFFFF, v, half);
  return v;
}

// A barrier must stand between two calls.
__device__ float block_sum(float v) {
  __shared__ float of_warp[threads / 32];
  const unsigned lane = threadIdx.x % 32;
  v = warp_sum(v);
  if (lane == 0) of_warp[threadIdx.x / 32] = v;
  __syncthreads();
  return warp_sum(lane < threads / 32 ? of_warp[lane] : 0);
}

// `x` must be 16-byte aligned. `sums` has a float for each block. `ticket` starts as 0,
// and ends so.
__global__ void __launch_bounds__(threads)
    sum_packed(const float* __restrict__ x, float* total, size_t n, float* sums,
               unsigned* ticket) {
  const auto* packs = reinterpret_cast<const float4*>(x);
  const size_t count = n / 4;
  float sum = blockIdx.x == 0 && threadIdx.x < n % 4 ? x[4 * count + threadIdx.x] : 0;
  for (size_t i = size_t{blockIdx.x} * threads * loads + threadIdx.x; i < count;
       i += size_t{gridDim.x} * threads * loads) {
    float4 got[loads];
#pragma unroll
    for (int k = 0; k < loads; ++k) {
      const size_t at = i + size_t{threads} * k;
      got[k] = at < count ? packs[at] : float4{};
    }
#pragma unroll
    for (const float4& pack : got) sum += (pack.x + pack.y) + (pack.z + pack.w);
  }
  sum = block_sum(sum);

  bool last = false;
  if (threadIdx.x == 0) {
    sums[blockIdx.x] = sum;
    __threadfence();  // whoever sees the ticket sees the sum
    last = atomicInc(ticket, gridDim.x - 1) == gridDim.x - 1;
  }
  if (__syncthreads_or(last ? 1 : 0) == 0) return;

  // These loads go to L2, where the other blocks' sums are.
  sum = 0;
  for (unsigned i = threadIdx.x; i < gridDim.x; i += threads) sum += __ldcg(sums + i);
  sum = block_sum(sum);
  if (threadIdx.x == 0) *total = sum;
}
