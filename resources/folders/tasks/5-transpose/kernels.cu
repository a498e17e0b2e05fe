// `in` has `height` rows of `width`, and `out` is its transpose.

__global__ void transpose_direct(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
}

__global__ void transpose_tiled(const float* in, float* out, int width, int height) {
  __shared__ float tile[32][33];  // the spare column puts each row one bank further on
  const int left = blockIdx.x * 32, top = blockIdx.y * 32, x = threadIdx.x;
  for (int y = threadIdx.y; y < 32; y += 8) {
    if (left + x < width && top + y < height)
      tile[y][x] = in[(top + y) * width + left + x];
  }
  __syncthreads();
  for (int y = threadIdx.y; y < 32; y += 8) {
    if (top + x < height && left + y < width)
      out[(left + y) * height + top + x] = tile[x][y];
  }
}
