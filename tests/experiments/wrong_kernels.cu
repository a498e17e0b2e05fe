// Mistakes from widely copied tutorials, which verification must catch. They stay within
// the output's guards and read nothing out of bounds, so they cannot crash the GPU.

__global__ void guard_one_too_far(const float* x, const float* y, float* z, size_t n, size_t) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i > n) return;
  z[i] = x[i % n] + y[i % n];
}

__global__ void pitch_from_y(const float* a, const float* b, float* c, size_t width, size_t height) {
  const size_t column = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t row = size_t{blockIdx.y} * blockDim.y + threadIdx.y;
  const size_t pitch = size_t{gridDim.y} * blockDim.y;
  const size_t threads = pitch * gridDim.x * blockDim.x;
  for (size_t i = row * pitch + column; i < width * height; i += threads) {
    c[i] = a[i] + b[i];
  }
}

__global__ void reads_a_neighbour(const float* x, const float* y, float* z, size_t n, size_t) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) z[i] = x[i] + y[(i + 1) % n];
}
