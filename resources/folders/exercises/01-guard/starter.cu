// z = x + y, a thread an element.
__global__ void add(const float* x, const float* y, float* z, size_t n) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i > n) return;
  z[i] = x[i] + y[i];
}
