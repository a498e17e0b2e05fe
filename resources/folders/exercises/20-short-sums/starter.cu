#include <cuda_bf16.h>

// c = a * b, where b is stored column after column. A block of 16x16 takes 64 by 64 of c.
__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, float* c,
                         int width, int height, int depth) {
  for (int i = 0; i < 16; ++i) {
    const int row = blockIdx.y * 64 + i / 4 * 16 + threadIdx.y;
    const int column = blockIdx.x * 64 + i % 4 * 16 + threadIdx.x;
    if (row >= height || column >= width) continue;
    __nv_bfloat16 sum = 0.0f;
    for (int k = 0; k < depth; ++k) {
      sum = float(sum) + float(a[row * depth + k]) * float(b[column * depth + k]);
    }
    c[row * width + column] = sum;
  }
}
