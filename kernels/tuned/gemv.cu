// y = alpha * A * x + beta * y for a whole list of tasks, in one launch.
//
// A is square and stored row after row. The grid's y picks the task, and its x a group
// of rows; blocks beyond a small task's last row end at once. The list travels in the
// kernel's arguments, so no block waits on DRAM to learn what to do.

// CUDA 12 still builds for cards before Volta, which lack this annotation.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
#undef __grid_constant__
#define __grid_constant__
#endif

constexpr int most_tasks = 64;
constexpr int block_threads = 256;
constexpr int loads_in_flight = 8;

// Leaves a thread 64 registers, which hold its loads of A and of x.
constexpr int blocks_per_sm = 4;

template <class T>
struct PerTask {
  T of[most_tasks];
};

// A is read once. Marking it as streaming keeps it from pushing other data out of L2,
// which pays until the matrices are many times that size.
template <int RowThreads, bool Streaming>
__global__ void __launch_bounds__(block_threads, blocks_per_sm)
    gemv_batch(const __grid_constant__ PerTask<const double*> matrices,
               const __grid_constant__ PerTask<const double*> xs,
               const __grid_constant__ PerTask<double*> ys,
               const __grid_constant__ PerTask<int> sizes, double alpha, double beta) {
  constexpr int block_rows = block_threads / RowThreads;
  const int n = sizes.of[blockIdx.y];
  const int first_row = static_cast<int>(blockIdx.x) * block_rows;
  if (first_row >= n) return;
  const int row = first_row + static_cast<int>(threadIdx.x) / RowThreads;
  const int lane = static_cast<int>(threadIdx.x) % RowThreads;

  double sum = 0;
  if (row < n) {
    const double* a = matrices.of[blockIdx.y] + static_cast<size_t>(row) * n + lane;
    const double* x = xs.of[blockIdx.y] + lane;
    constexpr int step = RowThreads * loads_in_flight;
#pragma unroll 1
    for (int left = n - lane; left > 0; left -= step, a += step, x += step) {
      // All the loads go out before the first is used.
      double entry[loads_in_flight] = {}, of_x[loads_in_flight] = {};
#pragma unroll
      for (int k = 0; k < loads_in_flight; ++k) {
        const int at = k * RowThreads;
        if (at < left) of_x[k] = __ldg(x + at);
        if (at < left) entry[k] = Streaming ? __ldcs(a + at) : __ldg(a + at);
      }
#pragma unroll
      for (int k = 0; k < loads_in_flight; ++k) sum += entry[k] * of_x[k];
    }
  }

  __shared__ double warp_sums[block_threads / 32];
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_xor_sync(~0U, sum, offset);
  if (threadIdx.x % 32 == 0) warp_sums[threadIdx.x / 32] = sum;
  __syncthreads();
  if (lane != 0 || row >= n) return;
  for (int k = 1; k < RowThreads / 32; ++k) sum += warp_sums[threadIdx.x / 32 + k];

  // With beta = 0, y is not read: it may hold a NaN, and 0 * NaN is NaN.
  double* y = ys.of[blockIdx.y] + row;
  *y = beta == 0 ? alpha * sum : alpha * sum + beta * *y;
}

#define INSTANTIATE(...)                                                              \
  template __global__ void gemv_batch<__VA_ARGS__>(                                   \
      const __grid_constant__ PerTask<const double*>,                                 \
      const __grid_constant__ PerTask<const double*>,                                 \
      const __grid_constant__ PerTask<double*>, const __grid_constant__ PerTask<int>, \
      double, double)
INSTANTIATE(64, true);
INSTANTIATE(256, true);
INSTANTIATE(256, false);
