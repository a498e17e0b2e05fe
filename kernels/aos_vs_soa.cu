// dst += src, for records of four fields, in three layouts. Each kernel adds the first
// `fields` of them, `iterations` times over.

// Makes the compiler really load and store on each iteration. It could otherwise fold
// the loop into one multiplication.
__device__ void forget_memory() {
  asm volatile("" ::: "memory");
}

// Array of structs: abcd abcd abcd. Neighbouring lanes read fields 16 bytes apart.
struct Record {
  unsigned a, b, c, d;
};

__global__ void add_aos(Record* dst, const Record* src, size_t n, int fields,
                        int iterations) {
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < n; i += stride) {
    for (int k = 0; k < iterations; ++k) {
      dst[i].a += src[i].a;
      if (fields > 1) dst[i].b += src[i].b;
      if (fields > 2) dst[i].c += src[i].c;
      if (fields > 3) dst[i].d += src[i].d;
      forget_memory();
    }
  }
}

// Struct of arrays: aaaa bbbb cccc dddd. Neighbouring lanes read neighbouring words.
struct Columns {
  unsigned *a, *b, *c, *d;
};

__global__ void add_soa(Columns dst, Columns src, size_t n, int fields, int iterations) {
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < n; i += stride) {
    for (int k = 0; k < iterations; ++k) {
      dst.a[i] += src.a[i];
      if (fields > 1) dst.b[i] += src.b[i];
      if (fields > 2) dst.c[i] += src.c[i];
      if (fields > 3) dst.d[i] += src.d[i];
      forget_memory();
    }
  }
}

// Array of structs again, as uint4: four fields aligned to 16 bytes, which a lane reads
// in one load. Fields that are not wanted still travel.
__global__ void add_aos_aligned(uint4* dst, const uint4* src, size_t n, int fields,
                                int iterations) {
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < n; i += stride) {
    for (int k = 0; k < iterations; ++k) {
      uint4 record = dst[i];
      const uint4 other = src[i];
      record.x += other.x;
      record.y += fields > 1 ? other.y : 0;
      record.z += fields > 2 ? other.z : 0;
      record.w += fields > 3 ? other.w : 0;
      dst[i] = record;
      forget_memory();
    }
  }
}
