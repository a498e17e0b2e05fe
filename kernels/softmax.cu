// y = exp(x) over the sum of exp(x) in its row. exp overflows a float from 89 on, so the
// row's maximum is first taken from each x, which changes no quotient.

// Gives every thread the block's maximum of v, or its sum. A block is whole warps.
template <bool Maximum>
__device__ float of_block(float v) {
  __shared__ float of_warp[32];
  for (int half = 16; half > 0; half /= 2) {
    const float other = __shfl_xor_sync(0xFFFFFFFF, v, half);
    v = Maximum ? fmaxf(v, other) : v + other;
  }
  if (threadIdx.x % 32 == 0) of_warp[threadIdx.x / 32] = v;
  __syncthreads();
  v = of_warp[0];
  for (unsigned warp = 1; warp < blockDim.x / 32; ++warp) {
    v = Maximum ? fmaxf(v, of_warp[warp]) : v + of_warp[warp];
  }
  return v;
}

constexpr float lowest = -3.4e38F;

// Three launches, as three calls of a library would be, each with a block a row. Between
// them they read the matrix three times, and write it twice.
__global__ void row_maxima(const float* x, float* maxima, int width) {
  x += size_t{blockIdx.x} * width;
  float most = lowest;
  for (int i = threadIdx.x; i < width; i += blockDim.x) most = fmaxf(most, x[i]);
  most = of_block<true>(most);
  if (threadIdx.x == 0) maxima[blockIdx.x] = most;
}

__global__ void row_exponentials(const float* __restrict__ x, const float* maxima,
                                 float* __restrict__ y, float* sums, int width) {
  x += size_t{blockIdx.x} * width;
  y += size_t{blockIdx.x} * width;
  const float most = maxima[blockIdx.x];
  float sum = 0;
  for (int i = threadIdx.x; i < width; i += blockDim.x) sum += y[i] = expf(x[i] - most);
  sum = of_block<false>(sum);
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

__global__ void row_quotients(float* y, const float* sums, int width) {
  y += size_t{blockIdx.x} * width;
  const float scale = 1 / sums[blockIdx.x];
  for (int i = threadIdx.x; i < width; i += blockDim.x) y[i] *= scale;
}

// One launch, in the simplest way. The lanes of a warp are a whole row apart.
__global__ void softmax_thread(const float* __restrict__ x, float* __restrict__ y,
                               int width, int height) {
  const size_t row = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (row >= height) return;
  x += row * width;
  y += row * width;
  float most = lowest, sum = 0;
  for (int i = 0; i < width; ++i) most = fmaxf(most, x[i]);
  for (int i = 0; i < width; ++i) sum += expf(x[i] - most);
  const float scale = 1 / sum;
  for (int i = 0; i < width; ++i) y[i] = expf(x[i] - most) * scale;
}

// A block a row. It still reads x three times, but the caches serve the last two.
__global__ void softmax_block(const float* __restrict__ x, float* __restrict__ y,
                              int width) {
  x += size_t{blockIdx.x} * width;
  y += size_t{blockIdx.x} * width;
  float most = lowest, sum = 0;
  for (int i = threadIdx.x; i < width; i += blockDim.x) most = fmaxf(most, x[i]);
  most = of_block<true>(most);
  for (int i = threadIdx.x; i < width; i += blockDim.x) sum += expf(x[i] - most);
  const float scale = 1 / of_block<false>(sum);
  for (int i = threadIdx.x; i < width; i += blockDim.x) y[i] = expf(x[i] - most) * scale;
}

// One read gives both the maximum and the sum: when the maximum grows, the sum so far is
// scaled down to match.
__global__ void softmax_online(const float* __restrict__ x, float* __restrict__ y,
                               int width) {
  x += size_t{blockIdx.x} * width;
  y += size_t{blockIdx.x} * width;
  float own = lowest, sum = 0;
  for (int i = threadIdx.x; i < width; i += blockDim.x) {
    const float grown = fmaxf(own, x[i]);
    sum = sum * expf(own - grown) + expf(x[i] - grown);
    own = grown;
  }
  const float most = of_block<true>(own);
  const float scale = 1 / of_block<false>(sum * expf(own - most));
  for (int i = threadIdx.x; i < width; i += blockDim.x) y[i] = expf(x[i] - most) * scale;
}
