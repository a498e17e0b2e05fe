// `in` has `height` rows of `width` floats, and its columns become the rows of `out`.
// Each block takes one tile of 32 by 32, which its threads share out.

constexpr int side = 32;

// No transpose at all: the same loops, with rows both read and written, as a yardstick.
__global__ void copy_matrix(const float* in, float* out, size_t width, size_t height) {
  const size_t left = size_t{blockIdx.x} * side, top = size_t{blockIdx.y} * side;
  for (int y = threadIdx.y; y < side && top + y < height; y += blockDim.y) {
    for (int x = threadIdx.x; x < side && left + x < width; x += blockDim.x) {
      out[(top + y) * width + left + x] = in[(top + y) * width + left + x];
    }
  }
}

// A warp reads along a row, but writes down a column: a sector for each lane.
__global__ void transpose_naive(const float* in, float* out, size_t width,
                                size_t height) {
  const size_t left = size_t{blockIdx.x} * side, top = size_t{blockIdx.y} * side;
  for (int y = threadIdx.y; y < side && top + y < height; y += blockDim.y) {
    for (int x = threadIdx.x; x < side && left + x < width; x += blockDim.x) {
      out[(left + x) * height + top + y] = in[(top + y) * width + left + x];
    }
  }
}

// The tile turns in shared memory, so that global memory sees only rows. But a column of
// the tile lies in a single bank, where its 32 reads queue up.
__global__ void transpose_tiled(const float* in, float* out, size_t width,
                                size_t height) {
  __shared__ float tile[side][side];
  const size_t left = size_t{blockIdx.x} * side, top = size_t{blockIdx.y} * side;
  for (int y = threadIdx.y; y < side && top + y < height; y += blockDim.y) {
    for (int x = threadIdx.x; x < side && left + x < width; x += blockDim.x) {
      tile[y][x] = in[(top + y) * width + left + x];
    }
  }
  __syncthreads();  // each thread now reads what others wrote
  for (int y = threadIdx.y; y < side && left + y < width; y += blockDim.y) {
    for (int x = threadIdx.x; x < side && top + x < height; x += blockDim.x) {
      out[(left + y) * height + top + x] = tile[x][y];
    }
  }
}

// One unused float in each row moves the next row on by a bank, so that a column lies
// in all 32. Nothing else changes.
__global__ void transpose_padded(const float* in, float* out, size_t width,
                                 size_t height) {
  __shared__ float tile[side][side + 1];
  const size_t left = size_t{blockIdx.x} * side, top = size_t{blockIdx.y} * side;
  for (int y = threadIdx.y; y < side && top + y < height; y += blockDim.y) {
    for (int x = threadIdx.x; x < side && left + x < width; x += blockDim.x) {
      tile[y][x] = in[(top + y) * width + left + x];
    }
  }
  __syncthreads();
  for (int y = threadIdx.y; y < side && left + y < width; y += blockDim.y) {
    for (int x = threadIdx.x; x < side && top + x < height; x += blockDim.x) {
      out[(left + y) * height + top + x] = tile[x][y];
    }
  }
}
