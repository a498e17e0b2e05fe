// Kernels of the kind that a course sets. The test holds each against a CPU reference.
__constant__ const int weights[3] = {1, 2, 4};

__global__ void stencil(const int* in, int* out, int n) {
  __shared__ int tile[66];
  const int t = threadIdx.x;
  const int i = blockIdx.x * 64 + t;
  for (int j = t; j < 66; j += 64) tile[j] = in[min(max(i - t + j - 1, 0), n - 1)];
  __syncthreads();
  if (i < n) out[i] = weights[i % 3] * tile[t] + 2 * tile[t + 1] + 4 * tile[t + 2];
}

template <int threads>
__global__ void scan(int* data) {
  __shared__ int totals[threads / 32];
  const int t = threadIdx.x;
  int sum = data[t];
  for (int step = 1; step < 32; step *= 2) {
    const int before = __shfl_up_sync(~0U, sum, step);
    if (t % 32 >= step) sum += before;
  }
  if (t % 32 == 31) totals[t / 32] = sum;
  __syncthreads();
  for (int warp = 0; warp < t / 32; ++warp) sum += totals[warp];
  data[t] = sum;
}

__global__ void histogram(const unsigned char* in, int* bins, int n) {
  __shared__ int own[16];
  if (threadIdx.x < 16) own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&own[in[i] / 16], 1);
  __syncthreads();
  if (threadIdx.x < 16) atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}

__attribute__((noinline)) __device__ int collatz_steps(long long value) {
  int steps = 0;
  for (; value > 1; ++steps) value = value % 2 == 0 ? value / 2 : 3 * value + 1;
  return steps;
}

__global__ void collatz(short* data) {
  const int i = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  data[i] = collatz_steps(data[i]) - collatz_steps(7);
}

__global__ void waves(const float3* in, float* single, double* precise) {
  const float3 p = in[threadIdx.x];
  single[threadIdx.x] = sinf(p.x * 4096) + expf(-p.y / 50) + logf(p.z) + powf(p.z, 0.3F);
  precise[threadIdx.x] = cos(p.x * 1e9) + exp(-p.y / 50.0) + log(1.0 * p.z) + pow(1.0 * p.z, 0.3);
}

__global__ void medians(const int* in, int* out, int count) {
  int sorted[16];
  for (int i = 0; i < count; ++i) {
    const int value = in[threadIdx.x * count + i];
    int j = i;
    for (; j > 0 && sorted[j - 1] > value; --j) sorted[j] = sorted[j - 1];
    sorted[j] = value;
  }
  out[threadIdx.x] = sorted[count / 2];
}
