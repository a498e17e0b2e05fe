// A transpose at nearly the speed of a copy.
//
// A block turns a tile of 64 by 64, so that each row which it reads or writes is 256
// bytes long. Consecutive blocks go down a column of tiles, and so write consecutive
// bytes: DRAM minds scattered writes more than scattered reads.

constexpr int side = 64;
constexpr int threads = 512;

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
  constexpr int across = side / Width;
  constexpr int rows_at_once = threads / across;
  constexpr int turns = side / rows_at_once;
  __shared__ float tile[side][side + 1];

  const auto tiles_down = static_cast<unsigned>((height + side - 1) / side);
  const size_t top = size_t{blockIdx.x % tiles_down} * side;
  const size_t left = size_t{blockIdx.x / tiles_down} * side;
  const int x = threadIdx.x % across * Width;
  const int first_y = threadIdx.x / across;

  // All the loads are under way before the first is needed.
  __align__(16) float packs[turns][Width] = {};
#pragma unroll
  for (int turn = 0; turn < turns; ++turn) {
    const size_t row = top + first_y + turn * rows_at_once;
    if (row < height && left + x < width) {
      load<Width>(packs[turn], in + row * width + left + x);
    }
  }
#pragma unroll
  for (int turn = 0; turn < turns; ++turn) {
    for (int k = 0; k < Width; ++k) {
      tile[first_y + turn * rows_at_once][x + k] = packs[turn][k];
    }
  }
  __syncthreads();
#pragma unroll
  for (int turn = 0; turn < turns; ++turn) {
    const int y = first_y + turn * rows_at_once;
    __align__(16) float pack[Width];
    for (int k = 0; k < Width; ++k) pack[k] = tile[x + k][y];
    if (left + y < width && top + x < height) {
      store<Width>(out + (left + y) * height + top + x, pack);
    }
  }
}

template __global__ void transpose_packed<1>(const float*, float*, size_t, size_t);
template __global__ void transpose_packed<4>(const float*, float*, size_t, size_t);
