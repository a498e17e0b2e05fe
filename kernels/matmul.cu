// c = a * b, all stored row after row: a is height by depth, and b is depth by width.

// A thread an element of c. x counts rows, so the lanes of a warp read a, and write c, a
// whole row apart.
__global__ void multiply_naive(const float* a, const float* b, float* c, int width,
                               int height, int depth) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  const int column = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= height || column >= width) return;
  float sum = 0;
  for (int k = 0; k < depth; ++k) {
    sum += a[row * depth + k] * b[k * width + column];
  }
  c[row * width + column] = sum;
}

// Swap x and y. Lanes now share their element of a, and read neighbours in b.
__global__ void multiply_coalesced(const float* a, const float* b, float* c, int width,
                                   int height, int depth) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= height || column >= width) return;
  float sum = 0;
  for (int k = 0; k < depth; ++k) {
    sum += a[row * depth + k] * b[k * width + column];
  }
  c[row * width + column] = sum;
}

// Beyond its edges a matrix counts as zero, so that tiles may overhang them.
__device__ float at(const float* matrix, int row, int rows, int column, int columns) {
  return row < rows && column < columns ? matrix[row * columns + column] : 0;
}

// A square block fetches a tile of a and of b into shared memory. Each float that it
// fetches is then used Side times.
template <int Side>
__global__ void multiply_tiled(const float* a, const float* b, float* c, int width,
                               int height, int depth) {
  __shared__ float a_tile[Side][Side], b_tile[Side][Side];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * Side + y, column = blockIdx.x * Side + x;
  float sum = 0;
  for (int start = 0; start < depth; start += Side) {
    a_tile[y][x] = at(a, row, height, start + x, depth);
    b_tile[y][x] = at(b, start + y, depth, column, width);
    __syncthreads();  // the tiles are whole
    for (int k = 0; k < Side; ++k) sum += a_tile[y][k] * b_tile[k][x];
    __syncthreads();  // all are done with them
  }
  if (row < height && column < width) c[row * width + column] = sum;
}

// Each thread keeps 4 by 4 sums in registers, so 8 reads of shared memory feed 16
// multiply-adds, where before 2 fed 1.
template <int Side>
__global__ void __launch_bounds__(Side* Side)
    multiply_registers(const float* a, const float* b, float* c, int width, int height,
                       int depth) {
  __shared__ float a_tile[4][Side][Side], b_tile[4][Side][Side];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * 4 * Side + y, column = blockIdx.x * 4 * Side + x;
  float sum[4][4] = {};
  for (int start = 0; start < depth; start += Side) {
    for (int i = 0; i < 4; ++i) {
      a_tile[i][y][x] = at(a, row + i * Side, height, start + x, depth);
      b_tile[i][y][x] = at(b, start + y, depth, column + i * Side, width);
    }
    __syncthreads();
    for (int k = 0; k < Side; ++k) {
      for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) sum[i][j] += a_tile[i][y][k] * b_tile[j][k][x];
      }
    }
    __syncthreads();
  }
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      const int to_row = row + i * Side, to_column = column + j * Side;
      if (to_row < height && to_column < width) c[to_row * width + to_column] = sum[i][j];
    }
  }
}

#define INSTANTIATE(kernel) \
  template __global__ void kernel(const float*, const float*, float*, int, int, int)
INSTANTIATE(multiply_tiled<8>);
INSTANTIATE(multiply_tiled<16>);
INSTANTIATE(multiply_tiled<32>);
INSTANTIATE(multiply_registers<8>);
INSTANTIATE(multiply_registers<16>);
INSTANTIATE(multiply_registers<32>);
