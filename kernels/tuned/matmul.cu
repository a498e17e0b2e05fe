// c = a * b in float, with no tensor cores. a is height by depth, and b depth by width.
//
// A block computes 128 by 128 of c, a warp 32 by 64 of that, and a thread 8 by 8, as four
// squares of 4 by 4: four 16-byte reads of shared memory feed 64 multiply-adds. Both
// levels are double-buffered. While one slab of 16 steps is multiplied, the next is on
// its way from global memory; while one step is, the next is on its way from shared.

constexpr int side = 128;
constexpr int slab = 16;
constexpr int threads = 256;

// Four floats of a row, with zeros beyond the matrix. Whole: none lies beyond it, and
// they are 16-byte aligned.
template <bool Whole>
__device__ float4 load(const float* from, bool row_exists, int columns_left) {
  if (Whole) return *reinterpret_cast<const float4*>(from);
  const int count = row_exists ? columns_left : 0;
  return {count > 0 ? from[0] : 0, count > 1 ? from[1] : 0, count > 2 ? from[2] : 0,
          count > 3 ? from[3] : 0};
}

__device__ void copy_four(float* to, const float* from) {
  *reinterpret_cast<float4*>(to) = *reinterpret_cast<const float4*>(from);
}

// Whole: width and height are multiples of 128, and depth of 16.
template <bool Whole>
__global__ void __launch_bounds__(threads, Whole ? 2 : 1)
    multiply_blocked(const float* __restrict__ a, const float* __restrict__ b,
                     float* __restrict__ c, int width, int height, int depth) {
  // a is kept transposed. Its padding spreads the stores that turn it over the banks.
  __shared__ __align__(16) float a_slab[2][slab][side + 4];
  __shared__ __align__(16) float b_slab[2][slab][side];

  const int t = threadIdx.x, lane = t % 32, warp = t / 32;
  const int top = (blockIdx.z * gridDim.y + blockIdx.y) * side, left = blockIdx.x * side;
  // Lanes zigzag in pairs, which lets shared memory serve a warp's reads in fewer turns.
  const int row = warp / 2 * 32 + (lane % 2 + lane / 16 * 2) * 4;
  const int column = warp % 2 * 64 + lane / 2 % 8 * 4;

  // What this thread fetches of each slab, in two halves of 8 steps.
  const int a_row = t / 2, a_step = t % 2 * 4, b_step = t / 32, b_column = t % 32 * 4;
  const float* from_a = a + static_cast<size_t>(top + a_row) * depth + a_step;
  const float* from_b = b + static_cast<size_t>(b_step) * width + left + b_column;
  float4 next_a[2], next_b[2];
  const auto fetch = [&](int steps_left) {
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      next_a[half] = load<Whole>(from_a + 8 * half, top + a_row < height,
                                 steps_left - a_step - 8 * half);
    }
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      next_b[half] = load<Whole>(from_b + static_cast<size_t>(8 * half) * width,
                                 b_step + 8 * half < steps_left, width - left - b_column);
    }
  };
  const auto stash = [&](int buffer) {
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      a_slab[buffer][8 * half + a_step][a_row] = next_a[half].x;
      a_slab[buffer][8 * half + a_step + 1][a_row] = next_a[half].y;
      a_slab[buffer][8 * half + a_step + 2][a_row] = next_a[half].z;
      a_slab[buffer][8 * half + a_step + 3][a_row] = next_a[half].w;
    }
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      copy_four(&b_slab[buffer][8 * half + b_step][b_column], &next_b[half].x);
    }
  };

  __align__(16) float of_a[2][8], of_b[2][8];
  const auto read_step = [&](int buffer, int step) {
    copy_four(&of_a[step % 2][0], &a_slab[buffer][step][row]);
    copy_four(&of_a[step % 2][4], &a_slab[buffer][step][row + 16]);
    copy_four(&of_b[step % 2][0], &b_slab[buffer][step][column]);
    copy_four(&of_b[step % 2][4], &b_slab[buffer][step][column + 32]);
  };

  __align__(16) float sum[8][8] = {};
  int buffer = 0;
  fetch(depth);
  stash(buffer);
  __syncthreads();
  read_step(buffer, 0);
  for (int steps_left = depth - slab; steps_left > -slab; steps_left -= slab) {
    // The last turn fetches its own slab again, which is cheaper than a branch.
    if (steps_left > 0) {
      from_a += slab;
      from_b += static_cast<size_t>(slab) * width;
    }
    fetch(steps_left);
#pragma unroll
    for (int step = 0; step < slab; ++step) {
      if (step == slab - 1) {
        buffer ^= 1;
        stash(buffer);
        __syncthreads();
      }
      read_step(buffer, (step + 1) % slab);
      // Back and forth, so that each multiply-add reuses an operand of the one before.
#pragma unroll
      for (int i = 0; i < 8; ++i) {
#pragma unroll
        for (int along = 0; along < 8; ++along) {
          const int j = i % 2 == 0 ? along : 7 - along;
          sum[i][j] += of_a[step % 2][i] * of_b[step % 2][j];
        }
      }
    }
  }

#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const int to_row = top + row + i / 4 * 16 + i % 4;
    float* to = c + static_cast<size_t>(to_row) * width;
#pragma unroll
    for (int j = 0; j < 8; ++j) {
      const int to_column = left + column + j / 4 * 32 + j % 4;
      if (Whole && j % 4 == 0) copy_four(to + to_column, &sum[i][j]);
      if (!Whole && to_row < height && to_column < width) to[to_column] = sum[i][j];
    }
  }
}

template __global__ void multiply_blocked<true>(const float*, const float*, float*, int,
                                                int, int);
template __global__ void multiply_blocked<false>(const float*, const float*, float*, int,
                                                 int, int);
