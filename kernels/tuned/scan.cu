// An inclusive scan in one pass over memory, by decoupled look-back.
//
// A block fetches a tile into shared memory, and posts the tile's sum. It then adds up
// what the tiles before it have posted, back to the nearest that knows the sum of all
// before it, and posts its own such sum. Meanwhile other blocks keep DRAM busy.
#include <cuda_pipeline_primitives.h>

constexpr int threads = 256;
constexpr int packs = 11;  // of four elements, for each thread
constexpr unsigned all_lanes = 0xFFFFFFFF;

// A post is one word, so that its sum and its state arrive together. The state is above
// the sum, and counts on from launch to launch, so old posts need no clearing.
using Post = unsigned long long;
constexpr size_t post_spacing = 16;  // a cache line each, or their readers would queue

__device__ unsigned warp_scan(unsigned v) {
#pragma unroll
  for (unsigned gap = 1; gap < 32; gap *= 2) {
    const unsigned earlier = __shfl_up_sync(all_lanes, v, gap);
    if (threadIdx.x % 32 >= gap) v += earlier;
  }
  return v;
}

__device__ unsigned warp_sum(unsigned v) {
#pragma unroll
  for (int half = 16; half > 0; half /= 2) v += __shfl_xor_sync(all_lanes, v, half);
  return v;
}

// One warp posts the tile's sum, and returns the sum of all tiles before it.
__device__ unsigned look_back(Post* posts, int tile, Post launch, unsigned sum) {
  const Post has_own = (2 * launch + 1) << 32, has_all = (2 * launch + 2) << 32;
  const int lane = threadIdx.x;
  if (lane == 0) atomicExch(&posts[tile * post_spacing], has_own | sum);
  unsigned before = 0, knowing = 0;
  for (int at = tile - 1 - lane; knowing == 0; at -= 32) {
    Post post = at < 0 ? has_all : 0;
    while (__any_sync(all_lanes, post < has_own ? 1 : 0) != 0) {
      // Volatile, so that each try goes to L2, where the other blocks post.
      if (post < has_own) post = static_cast<volatile Post*>(posts)[at * post_spacing];
    }
    knowing = __ballot_sync(all_lanes, post >= has_all ? 1 : 0);
    const bool counts = knowing == 0 || lane < __ffs(knowing);
    before += warp_sum(counts ? static_cast<unsigned>(post) : 0);
  }
  if (lane == 0) atomicExch(&posts[tile * post_spacing], has_all | (before + sum));
  return before;
}

// x and y must be 16-byte aligned. `posts` and `tickets` are 0 before the first launch.
__global__ void __launch_bounds__(threads)
    scan_single_pass(const unsigned* __restrict__ x, unsigned* __restrict__ y, size_t n,
                     Post* posts, Post* tickets) {
  __shared__ uint4 held[threads / 32][packs][32];
  __shared__ unsigned of_warp[threads / 32], before_tile;
  __shared__ Post ticket;
  const unsigned lane = threadIdx.x % 32, warp = threadIdx.x / 32;

  // Blocks may start in any order. Taking tiles by ticket, none waits for one that has
  // yet to start. The ticket's upper half counts the launches.
  if (threadIdx.x == 0) {
    ticket = atomicAdd(tickets, 1);
    if (static_cast<unsigned>(ticket) == gridDim.x - 1)
      atomicAdd(tickets, (Post{1} << 32) - gridDim.x);
  }
  __syncthreads();
  const int tile = static_cast<int>(ticket);
  const size_t first = ((size_t{threads} * tile + size_t{32} * warp) * packs + lane) * 4;
  const bool is_last = tile == gridDim.x - 1;

  if (is_last) {
    for (size_t k = 0; k < size_t{4} * packs; ++k) {
      const size_t i = first + k / 4 * 128 + k % 4;
      (&held[warp][k / 4][lane].x)[k % 4] = i < n ? x[i] : 0;
    }
  } else {
#pragma unroll
    for (size_t k = 0; k < packs; ++k) {
      __pipeline_memcpy_async(&held[warp][k][lane], &x[first + k * 128], 16);
    }
    __pipeline_commit();
    __pipeline_wait_prior(0);
  }
  unsigned sum = 0;
#pragma unroll
  for (int k = 0; k < packs; ++k) {
    const uint4 v = held[warp][k][lane];
    sum += v.x + v.y + v.z + v.w;
  }
  sum = warp_sum(sum);
  if (lane == 0) of_warp[warp] = sum;
  __syncthreads();

  unsigned before = 0, of_tile = 0;
#pragma unroll
  for (unsigned other = 0; other < threads / 32; ++other) {
    if (other == warp) before = of_tile;
    of_tile += of_warp[other];
  }
  if (warp == 0) {
    const unsigned found = look_back(posts, tile, ticket >> 32, of_tile);
    if (lane == 0) before_tile = found;
  }
  __syncthreads();
  before += before_tile;

#pragma unroll 4
  for (size_t k = 0; k < packs; ++k) {
    const uint4 v = held[warp][k][lane];
    const unsigned scanned = warp_scan(v.x + v.y + v.z + v.w), w = before + scanned;
    before += __shfl_sync(all_lanes, scanned, 31);
    const uint4 sums = {w - v.w - v.z - v.y, w - v.w - v.z, w - v.w, w};
    const size_t i = first + k * 128;
    if (i + 3 < n) {
      *reinterpret_cast<uint4*>(&y[i]) = sums;
    } else {
      if (i < n) y[i] = sums.x;
      if (i + 1 < n) y[i + 1] = sums.y;
      if (i + 2 < n) y[i + 2] = sums.z;
    }
  }
}
