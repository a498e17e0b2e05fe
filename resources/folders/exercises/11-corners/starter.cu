// A 3x3 filter, for blocks of 16x16. Beyond its edges the image counts as zero.
__constant__ float weights[3][3];

__device__ float pixel(const float* in, int x, int y, int width, int height) {
  return x >= 0 && x < width && y >= 0 && y < height ? in[y * width + x] : 0;
}

__global__ void convolve(const float* in, float* out, int width, int height) {
  __shared__ float tile[18][18];
  const int i = threadIdx.x, j = threadIdx.y;
  const int x = blockIdx.x * 16 + i, y = blockIdx.y * 16 + j;
  tile[j + 1][i + 1] = pixel(in, x, y, width, height);
  if (i == 0) tile[j + 1][0] = pixel(in, x - 1, y, width, height);
  if (i == 15) tile[j + 1][17] = pixel(in, x + 1, y, width, height);
  if (j == 0) tile[0][i + 1] = pixel(in, x, y - 1, width, height);
  if (j == 15) tile[17][i + 1] = pixel(in, x, y + 1, width, height);
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 9; ++k) sum += weights[k / 3][k % 3] * tile[j + k / 3][i + k % 3];
  if (x < width && y < height) out[y * width + x] = sum;
}
