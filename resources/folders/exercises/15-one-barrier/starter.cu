// Each block scans its elements, and leaves their sum in `totals`. The host does the
// rest.
__global__ void scan(const unsigned* x, unsigned* y, unsigned* totals, size_t n) {
  extern __shared__ unsigned part[];
  const unsigned t = threadIdx.x;
  const size_t i = size_t{blockIdx.x} * blockDim.x + t;
  part[t] = i < n ? x[i] : 0;
  for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
    __syncthreads();
    if (t >= gap) part[t] += part[t - gap];
  }
  if (i < n) y[i] = part[t];
  if (t == blockDim.x - 1) totals[blockIdx.x] = part[t];
}
