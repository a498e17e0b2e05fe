// Matrix add: c = a + b, for matrices stored row after row.

// An add needs no rows or columns: the matrix is one long vector.
__global__ void add_stride_1d(const float* a, const float* b, float* c, size_t width,
                              size_t height) {
  const size_t first = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = first; i < width * height; i += stride) {
    c[i] = a[i] + b[i];
  }
}

// x runs along a row, so that the lanes of a warp touch neighbouring floats.
__global__ void add_stride_2d(const float* a, const float* b, float* c, size_t width,
                              size_t height) {
  const size_t first_column = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t first_row = size_t{blockIdx.y} * blockDim.y + threadIdx.y;
  const size_t column_stride = size_t{gridDim.x} * blockDim.x;
  const size_t row_stride = size_t{gridDim.y} * blockDim.y;

  for (size_t row = first_row; row < height; row += row_stride) {
    for (size_t column = first_column; column < width; column += column_stride) {
      const size_t i = row * width + column;  // the matrix's width, never the grid's
      c[i] = a[i] + b[i];
    }
  }
}
