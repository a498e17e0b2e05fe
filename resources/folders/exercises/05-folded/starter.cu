// Adds the first field of each record, `iterations` times over, to keep memory busy.
struct Record {
  unsigned a, b, c, d;
};

__global__ void add(Record* __restrict__ dst, const Record* __restrict__ src, size_t n,
                    int /*fields*/, int iterations) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  for (int k = 0; k < iterations; ++k) {
    dst[i].a += src[i].a;
  }
}
