// Each row of `out` is that row of `in`, from right to left.

__global__ void mirror_in_1d(const float* in, float* out, int width, int height) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < width * height) out[i] = in[i - i % width + (width - 1 - i % width)];
}

__global__ void mirror(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[y * width + x] = in[y * width + (width - 1 - x)];
}
