// `work` multiply-adds on each element. The lesson is in how the host queues this:
//
//   serial    upload all of x, launch once, download all of y
//   chunked   for each chunk: upload it, launch on it, download it, on the next stream
//
// A stream keeps its own steps in order, but different streams may overlap. The GPU can
// then upload one chunk, compute another and download a third at once, if the host's
// memory is pinned.
__global__ void work_on(const float* x, float* y, size_t n, float scale, int work) {
  const size_t first = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = first; i < n; i += stride) {
    float v = x[i];
    for (int k = 0; k < work; ++k) v = 0.001f + v * scale;
    y[i] = v;
  }
}
