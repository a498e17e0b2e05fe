// z = x + y in one block, whose threads each take an equal run of elements.
__global__ void add(const float* x, const float* y, float* z, size_t n) {
  const size_t share = n / blockDim.x;
  const size_t first = threadIdx.x * share;
  for (size_t i = first; i < first + share; ++i) {
    z[i] = x[i] + y[i];
  }
}
