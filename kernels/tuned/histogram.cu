// A histogram at the speed of DRAM, whatever the keys are.
//
// A block keeps several copies of its bins side by side. With 32, each lane has a bank to
// itself, so no two lanes of a warp ever meet. Blocks add their bins to `totals`, and the
// one that ends last moves those to `counts`, which thus needs no clearing.

constexpr int threads = 1024;
constexpr int loads = 4;

// The launch gives bins * copies words of shared memory. `copies` is a power of two, and
// 32 for bytes. `keys` must be 16-byte aligned. `totals` and `ticket` start as 0, and end
// so.
template <class Key>
__global__ void __launch_bounds__(threads)
    count_packed(const Key* __restrict__ keys, unsigned* counts, size_t n, int bins,
                 int copies, unsigned* totals, unsigned* ticket) {
  extern __shared__ unsigned own[];
  if (sizeof(Key) == 1) copies = 32;  // known to the compiler, it saves a multiplication
  const int t = threadIdx.x;
  for (int i = t; i < bins * copies; i += threads) own[i] = 0;
  __syncthreads();

  unsigned* copy = own + (t & (copies - 1));
  constexpr int width = 16 / sizeof(Key);
  const size_t packs = n / width;
  for (size_t i = size_t{blockIdx.x} * threads * loads + t; i < packs;
       i += size_t{gridDim.x} * threads * loads) {
    uint4 got[loads] = {};
#pragma unroll
    for (size_t k = 0; k < loads; ++k) {
      const size_t at = i + k * threads;
      if (at < packs) got[k] = reinterpret_cast<const uint4*>(keys)[at];
    }
#pragma unroll
    for (size_t k = 0; k < loads; ++k) {
      if (i + k * threads >= packs) break;
      const unsigned words[] = {got[k].x, got[k].y, got[k].z, got[k].w};
#pragma unroll
      for (int j = 0; j < width; ++j) {
        const unsigned key =
            sizeof(Key) == 4 ? words[j % 4] : words[j / 4] >> j % 4 * 8 & 0xFF;
        atomicAdd(&copy[key * copies], 1);
      }
    }
  }
  if (blockIdx.x == 0 && t < n % width)
    atomicAdd(&copy[keys[packs * width + t] * copies], 1);
  __syncthreads();

  for (int bin = t; bin < bins; bin += threads) {
    unsigned sum = 0;
    // Each lane begins at another copy, and so in another bank.
    for (int k = 0; k < copies; ++k)
      sum += own[bin * copies + ((bin + k) & (copies - 1))];
    if (sum > 0) atomicAdd(&totals[bin], sum);
  }
  __threadfence();  // whoever sees the ticket sees the totals
  __syncthreads();
  const bool last = t == 0 && atomicInc(ticket, gridDim.x - 1) == gridDim.x - 1;
  if (__syncthreads_or(last ? 1 : 0) == 0) return;
  for (int bin = t; bin < bins; bin += threads) counts[bin] = atomicExch(&totals[bin], 0);
}

#define INSTANTIATE(Key)                                                              \
  template __global__ void count_packed<Key>(const Key*, unsigned*, size_t, int, int, \
                                             unsigned*, unsigned*)
INSTANTIATE(unsigned char);
INSTANTIATE(unsigned);
