// Ways of writing an output, right and wrong, that the coverage map must tell apart.

__global__ void pairs_collide(const float* in, float* out, size_t width, size_t height) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < width * height) out[i & ~size_t{1}] = in[i];
}

__global__ void skips_the_last(const float* in, float* out, size_t width, size_t height) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i + 1 < width * height) out[i] = in[i];
}

__global__ void every_fourth(const float* in, float* out, size_t width, size_t height) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < width * height && i % 4 == 0) out[i] = in[i];
}

__global__ void sum(const float* in, float* out, size_t width, size_t height) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < width * height) atomicAdd(out, in[i]);
}

__global__ void turn(const float* in, float* out, size_t width, size_t height) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < width * height) out[i % width * height + i / width] = in[i];
}

__global__ void one_bank(const float* in, float* out, size_t, size_t) {
  __shared__ float tile[32 * 32];
  tile[threadIdx.x * 32] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = tile[(31 - threadIdx.x) * 32];
}
