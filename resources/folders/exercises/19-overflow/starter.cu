// y = exp(x) over the sum of exp(x) in its row, with a thread a row.
__global__ void softmax(const float* x, float* y, int width, int height) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= height) return;
  x += row * width;
  y += row * width;
  float sum = 0;
  for (int i = 0; i < width; ++i) sum += expf(x[i]);
  for (int i = 0; i < width; ++i) y[i] = expf(x[i]) / sum;
}
