// Each block counts its keys in shared memory, and adds its bins to `counts`.
__global__ void count(const unsigned char* keys, unsigned* counts, size_t n, int bins) {
  extern __shared__ unsigned own[];
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&own[keys[i]], 1);
  __syncthreads();
  for (int k = threadIdx.x; k < bins; k += blockDim.x) atomicAdd(&counts[k], own[k]);
}
