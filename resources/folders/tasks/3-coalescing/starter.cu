// Each row of `out` is that row of `in`, times the row's gain. Both are stored row after
// row. The grid is 1D, with a thread for each element.
__global__ void scale(const float* in, const float* gain, float* out, int width,
                      int height) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= width * height) return;
  const int row = i % height, column = i / height;
  out[row * width + column] = gain[row] * in[row * width + column];
}
