// c = a * b in float, with no tensor cores. a is height by depth, and b depth by width.
//
// A thread keeps 8 by Columns sums, in squares of 4 by 4. With 16 columns, six 16-byte
// reads of shared memory feed 128 multiply-adds, and a block takes 128 by 256 of c. While
// one slab of 16 steps is multiplied, the next is on its way from global memory; and
// while one step is, the next is on its way from shared memory.
#include <cuda_pipeline_primitives.h>

constexpr int threads = 256;
constexpr int tile_rows = 128;
constexpr int slab = 16;
constexpr int stages = 2;
// a is kept transposed. Its padding spreads the stores that turn it over the banks.
constexpr int a_pitch = tile_rows + 4;

__device__ void copy_four(float* to, const float* from) {
  *reinterpret_cast<float4*>(to) = *reinterpret_cast<const float4*>(from);
}

// The launch gives stages * slab * (a_pitch + 16 * Columns) floats of shared memory.
// Aligned: 4 divides the width, and 16 the depth.
template <int Columns, bool Aligned>
__global__ void __launch_bounds__(threads, Columns == 8 && Aligned ? 2 : 1)
    multiply_blocked(const float* __restrict__ a, const float* __restrict__ b,
                     float* __restrict__ c, int width, int height, int depth) {
  constexpr int tile_columns = 16 * Columns;
  constexpr int b_offset = slab * a_pitch, stage_size = b_offset + slab * tile_columns;
  extern __shared__ __align__(16) float staged[];

  const int t = threadIdx.x, lane = t % 32, warp = t / 32;
  const int top = (blockIdx.z * gridDim.y + blockIdx.y) * tile_rows;
  const int left = blockIdx.x * tile_columns;
  // Lanes zigzag in pairs, which lets shared memory serve a warp's reads in fewer turns.
  const int row = warp / 2 * 32 + (lane % 2 + lane / 16 * 2) * 4;
  const int column = warp % 2 * 8 * Columns + lane / 2 % 8 * 4;

  // What this thread fetches of each slab. Beyond the last row or column it fetches that
  // one again, which needs no test in the loop, and only feeds sums that are not stored.
  constexpr int a_across = slab / 4, a_down = threads / a_across,
                a_turns = tile_rows / a_down;
  constexpr int b_across = tile_columns / 4, b_down = threads / b_across;
  const int a_row = t / a_across, a_step = t % a_across * 4;
  const int b_step = t / b_across, b_column = t % b_across * 4;
  const float* from_a[a_turns];
#pragma unroll
  for (int i = 0; i < a_turns; ++i) {
    from_a[i] = a +
                static_cast<size_t>(min(top + a_row + i * a_down, height - 1)) * depth +
                a_step;
  }
  const float* from_b = b + static_cast<size_t>(b_step) * width +
                        min(left + b_column, width - (Aligned ? 4 : 1));
  __align__(16) float next_a[a_turns][4] = {};
  const auto fetch_a = [&](int steps_left) {
#pragma unroll
    for (int i = 0; i < a_turns; ++i) {
      if (Aligned && steps_left > 0) copy_four(next_a[i], from_a[i]);
#pragma unroll
      for (int k = 0; k < 4 && !Aligned; ++k)
        next_a[i][k] = a_step + k < steps_left ? from_a[i][k] : 0;
      from_a[i] += slab;
    }
  };
  const auto stash_a = [&](int stage) {
#pragma unroll
    for (int i = 0; i < 4 * a_turns; ++i) {
      staged[stage + (a_step + i % 4) * a_pitch + a_row + i / 4 * a_down] =
          next_a[i / 4][i % 4];
    }
  };
  // b needs no turning over, so it goes straight to shared memory.
  const auto fetch_b = [&](int stage, int steps_left) {
#pragma unroll
    for (int step = 0; step < slab; step += b_down) {
      float* to = &staged[stage + b_offset + (b_step + step) * tile_columns + b_column];
      const float* from = from_b + static_cast<size_t>(step) * width;
      if (Aligned && steps_left > 0) __pipeline_memcpy_async(to, from, 16);
#pragma unroll
      for (int k = 0; k < 4 && !Aligned; ++k) {
        if (b_step + step < steps_left && left + b_column + k < width) {
          __pipeline_memcpy_async(to + k, from + k, 4);
        } else {
          to[k] = 0;
        }
      }
    }
    from_b += static_cast<size_t>(slab) * width;
    __pipeline_commit();
  };

  __align__(16) float of_a[2][8], of_b[2][Columns], sum[8][Columns] = {};
  const auto read_step = [&](int stage, int step) {
#pragma unroll
    for (int i = 0; i < 8; i += 4) {
      copy_four(&of_a[step % 2][i], &staged[stage + step * a_pitch + row + 4 * i]);
    }
#pragma unroll
    for (int j = 0; j < Columns; j += 4) {
      copy_four(&of_b[step % 2][j],
                &staged[stage + b_offset + step * tile_columns + column + 8 * j]);
    }
  };

#pragma unroll
  for (int ahead = 0; ahead < stages - 1; ++ahead) {
    fetch_a(depth - ahead * slab);
    fetch_b(ahead * stage_size, depth - ahead * slab);
    stash_a(ahead * stage_size);
  }
  fetch_a(depth - (stages - 1) * slab);
  __pipeline_wait_prior(stages - 2);
  __syncthreads();
  int reading = 0, filling = (stages - 1) * stage_size;
  read_step(reading, 0);
#pragma unroll 1
  for (int steps_left = depth; steps_left > 0; steps_left -= slab) {
#pragma unroll
    for (int step = 0; step < slab; ++step) {
      if (step == slab - 1) {
        stash_a(filling);
        __pipeline_wait_prior(stages - 2);
        __syncthreads();
        // For the next turn. Within one, the compiler would put the load off until its
        // use.
        fetch_a(steps_left - stages * slab);
        filling = reading;
        reading = reading == (stages - 1) * stage_size ? 0 : reading + stage_size;
      }
      read_step(reading, (step + 1) % slab);
      if (step == 3) fetch_b(filling, steps_left - (stages - 1) * slab);
        // Back and forth, so that each multiply-add reuses an operand of the one before.
#pragma unroll
      for (int k = 0; k < 8 * Columns; ++k) {
        const int j = k / 8, i = j % 2 == 0 ? k % 8 : 7 - k % 8;
        sum[i][j] += of_a[step % 2][i] * of_b[step % 2][j];
      }
    }
  }

  // One float at a time. Wider stores would tie the sums to neighbouring registers, whose
  // banks then collide in the loop.
#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const int to_row = top + row + i / 4 * 16 + i % 4;
#pragma unroll
    for (int j = 0; j < Columns; ++j) {
      const int to_column = left + column + j / 4 * 32 + j % 4;
      if (to_row < height && to_column - (Aligned ? j % 4 : 0) < width) {
        c[static_cast<size_t>(to_row) * width + to_column] = sum[i][j];
      }
    }
  }
}

#define INSTANTIATE(Columns, Aligned)                          \
  template __global__ void multiply_blocked<Columns, Aligned>( \
      const float*, const float*, float*, int, int, int)
INSTANTIATE(16, true);
INSTANTIATE(8, true);
INSTANTIATE(8, false);
