// A block of 32 by 8 threads transposes a tile of 32 by 32.
__global__ void transpose(const float* in, float* out, size_t width, size_t height) {
  __shared__ float tile[32][32];
  const size_t left = size_t{blockIdx.x} * 32, top = size_t{blockIdx.y} * 32;
  const unsigned x = threadIdx.x;
  for (unsigned y = threadIdx.y; y < 32; y += 8) {
    if (top + y < height && left + x < width)
      tile[y][x] = in[(top + y) * width + left + x];
  }
  __syncthreads();
  for (unsigned y = threadIdx.y; y < 32; y += 8) {
    if (left + y < width && top + x < height)
      out[(left + y) * height + top + x] = tile[x][y];
  }
}
