// c = a * b, with bf16 going in and float coming out. a and c are stored row after row,
// and b column after column, so both inputs run along the sum. The host pads each side
// with zeros to a multiple of 16.
#include <cuda_bf16.h>
#include <mma.h>

using bf16 = __nv_bfloat16;

// With no tensor core: the matrix product's register tiles. A block of 16x16 takes 64 by
// 64 of c, and a thread 4 by 4.
__global__ void __launch_bounds__(256)
    multiply_cores(const bf16* a, const bf16* b, float* c, int width, int height,
                   int depth) {
  __shared__ float a_tile[64][17], b_tile[64][17];
  const int x = threadIdx.x, y = threadIdx.y;
  const int top = blockIdx.y * 64, left = blockIdx.x * 64;
  float sum[4][4] = {};
  for (int start = 0; start < depth; start += 16) {
    for (int i = y; i < 64; i += 16) {
      a_tile[i][x] = __bfloat162float(a[min(top + i, height - 1) * depth + start + x]);
      b_tile[i][x] = __bfloat162float(b[min(left + i, width - 1) * depth + start + x]);
    }
    __syncthreads();
    for (int k = 0; k < 16; ++k) {
      for (int i = 0; i < 16; ++i) {
        sum[i / 4][i % 4] += a_tile[y + i / 4 * 16][k] * b_tile[x + i % 4 * 16][k];
      }
    }
    __syncthreads();
  }
  for (int i = 0; i < 16; ++i) {
    const int row = top + y + i / 4 * 16, column = left + x + i % 4 * 16;
    if (row < height && column < width) c[row * width + column] = sum[i / 4][i % 4];
  }
}

// Tensor cores take bf16 from compute capability 8.0 on.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800

// A fragment is a 16 by 16 matrix, spread over the registers of a warp's lanes.
namespace wmma = nvcuda::wmma;
using FragmentA = wmma::fragment<wmma::matrix_a, 16, 16, 16, bf16, wmma::row_major>;
using FragmentB = wmma::fragment<wmma::matrix_b, 16, 16, 16, bf16, wmma::col_major>;
using FragmentC = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;

// A warp takes 16 by 16 of c, and a block of 32x4 takes four such, one above another. One
// mma_sync makes 4,096 multiply-adds, but first needs 1,024 bytes from global memory.
__global__ void multiply_wmma(const bf16* a, const bf16* b, float* c, int width,
                              int height, int depth) {
  const int top = (blockIdx.y * 4 + threadIdx.y) * 16, left = blockIdx.x * 16;
  if (top >= height) return;
  FragmentA of_a;
  FragmentB of_b;
  FragmentC sum;
  wmma::fill_fragment(sum, 0);
  for (int k = 0; k < depth; k += 16) {
    wmma::load_matrix_sync(of_a, &a[top * depth + k], depth);
    wmma::load_matrix_sync(of_b, &b[left * depth + k], depth);
    wmma::mma_sync(sum, of_a, of_b, sum);
  }
  wmma::store_matrix_sync(&c[top * width + left], sum, width, wmma::mem_row_major);
}

// 32 steps of the sum, for 128 rows. The padding spreads the rows over the banks.
using Tile = bf16[128][32 + 8];

__device__ void fetch(Tile& tile, const bf16* from, int rows, int steps, int depth) {
  const int t = threadIdx.y * 32 + threadIdx.x, k = t % 4 * 8;
  for (int half = 0; half < 2; ++half) {
    const int row = half * 64 + t / 4;
    const auto* eight = reinterpret_cast<const uint4*>(&from[row * depth + k]);
    *reinterpret_cast<uint4*>(&tile[row][k]) = row < rows && k < steps ? *eight : uint4{};
  }
}

// A block of 32x8 takes 128 by 128 of c, through shared memory, and a warp 32 by 64. Each
// value that is fetched now feeds eight times as many multiply-adds.
__global__ void __launch_bounds__(256)
    multiply_wmma_tiled(const bf16* a, const bf16* b, float* c, int width, int height,
                        int depth) {
  __shared__ __align__(32) Tile a_tile, b_tile;
  const int top = blockIdx.y * 128, left = blockIdx.x * 128;
  const int y = threadIdx.y / 2 * 32, x = threadIdx.y % 2 * 64;
  FragmentA of_a[2];
  FragmentB of_b[4];
  FragmentC sum[8];
  for (FragmentC& each : sum) wmma::fill_fragment(each, 0);
  for (int start = 0; start < depth; start += 32) {
    fetch(a_tile, &a[top * depth + start], height - top, depth - start, depth);
    fetch(b_tile, &b[left * depth + start], width - left, depth - start, depth);
    __syncthreads();
    for (int k = 0; k < 32; k += 16) {
      for (int i = 0; i < 2; ++i) load_matrix_sync(of_a[i], &a_tile[y + 16 * i][k], 40);
      for (int j = 0; j < 4; ++j) load_matrix_sync(of_b[j], &b_tile[x + 16 * j][k], 40);
      for (int i = 0; i < 8; ++i) mma_sync(sum[i], of_a[i / 4], of_b[i % 4], sum[i]);
    }
    __syncthreads();
  }
  for (int i = 0; i < 8; ++i) {
    const int row = top + y + i / 4 * 16, column = left + x + i % 4 * 16;
    if (row >= height || column >= width) continue;
    store_matrix_sync(&c[row * width + column], sum[i], width, wmma::mem_row_major);
  }
}

#endif
