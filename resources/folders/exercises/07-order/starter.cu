// c = a * b, all stored row after row: a is height by depth, and b is depth by width.
__global__ void multiply(const float* a, const float* b, float* c, int width, int height,
                         int depth) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= height || column >= width) return;
  float sum = 0;
  for (int k = 0; k < depth; ++k) {
    sum += a[row * depth + k] * b[column * depth + k];
  }
  c[row * width + column] = sum;
}
