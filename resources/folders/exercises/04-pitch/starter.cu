// c = a + b. The threads of a 2D grid are numbered row after row, and each steps through
// the matrix by their total.
__global__ void add(const float* a, const float* b, float* c, size_t width,
                    size_t height) {
  const size_t x = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t y = size_t{blockIdx.y} * blockDim.y + threadIdx.y;
  const size_t across = size_t{gridDim.x} * blockDim.x;
  const size_t down = size_t{gridDim.y} * blockDim.y;
  for (size_t i = y * down + x; i < width * height; i += across * down) {
    c[i] = a[i] + b[i];
  }
}
