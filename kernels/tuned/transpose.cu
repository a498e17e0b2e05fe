// A transpose at nearly the speed of a copy.
//
// A block turns a tile of 128 by 64, so that it reads rows of 512 bytes and writes rows
// of 256. Consecutive blocks go down a column of tiles, and so write consecutive bytes:
// DRAM minds scattered writes more than scattered reads.

constexpr int tile_width = 128;
constexpr int tile_height = 64;
constexpr int threads = 1024;

template <int Width>
__device__ void load(float* to, const float* from) {
  if constexpr (Width == 4) {
    *reinterpret_cast<float4*>(to) = *reinterpret_cast<const float4*>(from);
  } else {
    *to = *from;
  }
}

// nvcc splits a plain assignment here into four stores, which costs a third of the speed.
template <int Width>
__device__ void store(float* to, const float* from) {
  if constexpr (Width == 4) {
    __stwb(reinterpret_cast<float4*>(to), *reinterpret_cast<const float4*>(from));
  } else {
    *to = *from;
  }
}

// Both extents must be multiples of Width, which is 4 or 1.
template <int Width>
__global__ void __launch_bounds__(threads)
    transpose_packed(const float* __restrict__ in, float* __restrict__ out, size_t width,
                     size_t height) {
  constexpr int turns = tile_width * tile_height / (threads * Width);
  __shared__ float tile[tile_height][tile_width + 1];

  const auto tiles_down = static_cast<unsigned>((height + tile_height - 1) / tile_height);
  const size_t top = size_t{blockIdx.x % tiles_down} * tile_height;
  const size_t left = size_t{blockIdx.x / tiles_down} * tile_width;
  const auto first_float = [](int turn) {
    return (turn * threads + threadIdx.x) * Width;
  };

  // All the loads are under way before the first is needed.
  __align__(16) float packs[turns][Width] = {};
#pragma unroll
  for (int turn = 0; turn < turns; ++turn) {
    const size_t row = top + first_float(turn) / tile_width;
    const size_t column = left + first_float(turn) % tile_width;
    if (row < height && column < width)
      load<Width>(packs[turn], in + row * width + column);
  }
#pragma unroll
  for (int turn = 0; turn < turns; ++turn) {
    const unsigned y = first_float(turn) / tile_width, x = first_float(turn) % tile_width;
    for (int k = 0; k < Width; ++k) tile[y][x + k] = packs[turn][k];
  }
  __syncthreads();
#pragma unroll
  for (int turn = 0; turn < turns; ++turn) {
    const unsigned x = first_float(turn) / tile_height,
                   y = first_float(turn) % tile_height;
    __align__(16) float pack[Width];
    for (int k = 0; k < Width; ++k) pack[k] = tile[y + k][x];
    if (left + x < width && top + y < height) {
      store<Width>(out + (left + x) * height + top + y, pack);
    }
  }
}

template __global__ void transpose_packed<1>(const float*, float*, size_t, size_t);
template __global__ void transpose_packed<4>(const float*, float*, size_t, size_t);
