// Each block leaves the sum of its elements in `sums`.
__global__ void sum(const float* x, float* sums, size_t n) {
  extern __shared__ float part[];
  const unsigned t = threadIdx.x;
  const size_t i = size_t{blockIdx.x} * blockDim.x + t;
  part[t] = i < n ? x[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) part[t] += part[t + half];
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}
