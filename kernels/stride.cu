// A copy of n floats, read in three ways. Memory is fetched in sectors of 32 bytes, so
// what counts is how many sectors the 32 lanes of a warp reach into.

// Neighbouring lanes read neighbouring floats: 4 sectors, and every byte is wanted.
__global__ void copy_contiguous(const float* in, float* out, size_t n) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i];
}

// An offset that is no multiple of 8 floats straddles a fifth sector. The next warp
// wants the rest of it, so a cache can hide the cost.
__global__ void copy_offset(const float* in, float* out, size_t n, size_t offset) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i + offset];
}

// From a stride of 8, each lane has a sector to itself, and wants 4 of its 32 bytes.
__global__ void copy_strided(const float* in, float* out, size_t n, size_t offset,
                             size_t stride) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i * stride + offset];
}
