// Each row of `out` is that row of `in`, times the row's gain.

__global__ void scale_down_columns(const float* in, const float* gain, float* out,
                                   int width, int height) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= width * height) return;
  const int row = i % height, column = i / height;
  out[row * width + column] = gain[row] * in[row * width + column];
}

__global__ void scale_along_rows(const float* in, const float* gain, float* out,
                                 int width, int height) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= width * height) return;
  const int row = i / width, column = i % width;
  out[row * width + column] = gain[row] * in[row * width + column];
}
