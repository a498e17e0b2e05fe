// Each pixel of `out` is a weighted sum of the pixels of `in` that lie within Radius of
// it. The filter has 2 * Radius + 1 rows of as many weights.

// Beyond its edges the image counts as zero.
__device__ float pixel(const float* in, int x, int y, int width, int height) {
  return x >= 0 && x < width && y >= 0 && y < height ? in[y * width + x] : 0;
}

// A thread a pixel. Each multiply-add needs two loads: a weight and a pixel.
template <int Radius>
__global__ void convolve_direct(const float* in, const float* filter, float* out,
                                int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  constexpr int side = 2 * Radius + 1;
  float sum = 0;
#pragma unroll
  for (int j = 0; j < side; ++j) {
#pragma unroll
    for (int i = 0; i < side; ++i) {
      const float weight = filter[j * side + i];
      sum += weight * pixel(in, x + i - Radius, y + j - Radius, width, height);
    }
  }
  out[y * width + x] = sum;
}

// The host copies the filter here. With the loops unrolled, each weight has a fixed
// address, which a multiply-add can name as its operand. So a weight costs no load.
__constant__ float weights[15 * 15];

template <int Radius>
__global__ void convolve_constant(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  constexpr int side = 2 * Radius + 1;
  float sum = 0;
#pragma unroll
  for (int j = 0; j < side; ++j) {
#pragma unroll
    for (int i = 0; i < side; ++i) {
      const float weight = weights[j * side + i];
      sum += weight * pixel(in, x + i - Radius, y + j - Radius, width, height);
    }
  }
  out[y * width + x] = sum;
}

// The block fetches its pixels and the halo around them. That is more pixels than it has
// threads, so some fetch several. Threads beyond the image must help, and wait, too.
__device__ void fetch_tile(float* tile, int columns, int rows, const float* in, int left,
                           int top, int width, int height) {
#pragma unroll 1
  for (int j = threadIdx.y; j < rows; j += blockDim.y) {
#pragma unroll 1
    for (int i = threadIdx.x; i < columns; i += blockDim.x) {
      tile[j * columns + i] = pixel(in, left + i, top + j, width, height);
    }
  }
  __syncthreads();
}

// The sums read shared memory, and need no test for the image's edges.
template <int Radius>
__global__ void convolve_tiled(const float* in, float* out, int width, int height) {
  extern __shared__ float tile[];
  const int left = blockIdx.x * blockDim.x, top = blockIdx.y * blockDim.y;
  const int columns = blockDim.x + 2 * Radius, rows = blockDim.y + 2 * Radius;
  fetch_tile(tile, columns, rows, in, left - Radius, top - Radius, width, height);
  const int x = threadIdx.x, y = threadIdx.y;
  constexpr int side = 2 * Radius + 1;
  float sum = 0;
#pragma unroll
  for (int j = 0; j < side; ++j) {
#pragma unroll
    for (int i = 0; i < side; ++i) {
      sum += weights[j * side + i] * tile[(y + j) * columns + x + i];
    }
  }
  if (left + x < width && top + y < height) out[(top + y) * width + left + x] = sum;
}

// A thread takes four pixels, one above another. Their sums have most of their inputs in
// common, so one read of shared memory feeds up to four multiply-adds.
template <int Radius>
__global__ void convolve_four(const float* in, float* out, int width, int height) {
  extern __shared__ float tile[];
  const int left = blockIdx.x * blockDim.x, top = blockIdx.y * 4 * blockDim.y;
  const int columns = blockDim.x + 2 * Radius, rows = 4 * blockDim.y + 2 * Radius;
  fetch_tile(tile, columns, rows, in, left - Radius, top - Radius, width, height);
  const int x = threadIdx.x, y = 4 * threadIdx.y;
  constexpr int side = 2 * Radius + 1;
  float sum[4] = {};
#pragma unroll
  for (int j = 0; j < side + 3; ++j) {
#pragma unroll
    for (int i = 0; i < side; ++i) {
      const float value = tile[(y + j) * columns + x + i];
      for (int k = 0; k < 4; ++k) {
        if (j >= k && j - k < side) sum[k] += weights[(j - k) * side + i] * value;
      }
    }
  }
  for (int k = 0; k < 4; ++k) {
    const int row = top + y + k;
    if (left + x < width && row < height) out[row * width + left + x] = sum[k];
  }
}

#define INSTANTIATE(Radius)                                                            \
  template __global__ void convolve_direct<Radius>(const float*, const float*, float*, \
                                                   int, int);                          \
  template __global__ void convolve_constant<Radius>(const float*, float*, int, int);  \
  template __global__ void convolve_tiled<Radius>(const float*, float*, int, int);     \
  template __global__ void convolve_four<Radius>(const float*, float*, int, int)
INSTANTIATE(1);
INSTANTIATE(2);
INSTANTIATE(3);
INSTANTIATE(4);
INSTANTIATE(5);
INSTANTIATE(6);
INSTANTIATE(7);
