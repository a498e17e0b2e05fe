// out[i] = in[i] * in[i], for n elements.

__global__ void square_plainly(const float* in, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] * in[i];
}

__global__ void square_neighbours(const float* in, float* out, int n) {
  const int first = 8 * (blockIdx.x * blockDim.x + threadIdx.x);
  for (int i = first; i < first + 8 && i < n; ++i) out[i] = in[i] * in[i];
}

__global__ void square_interleaved(const float* in, float* out, int n) {
  const int threads = gridDim.x * blockDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads) {
    out[i] = in[i] * in[i];
  }
}
