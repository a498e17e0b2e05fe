// One kernel for every memory mode. It cannot tell where its pointers lead:
//
//   pageable, pinned     to device memory, which cudaMemcpy filled beforehand
//   mapped, registered   to host memory: each load and store crosses the PCIe bus
//   managed, prefetched  to pages that move to whichever processor touches them
//
// With `passes` above 1 the host launches it that many times. Copied data has then
// crossed the bus once, and zero-copy data once for each pass.
__global__ void add_anywhere(const float* x, const float* y, float* z, size_t n) {
  const size_t first = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = first; i < n; i += stride) {
    z[i] = x[i] + y[i];
  }
}
