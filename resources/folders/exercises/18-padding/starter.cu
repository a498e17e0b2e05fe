// y = A * x in ELL, with a thread a row.
__global__ void spmv(const int* columns, const float* values, const float* x, float* y,
                     int n, int longest) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0;
  for (int j = 0; j < longest; ++j) {
    const int k = j * n + row;
    sum += values[k] * x[columns[k]];
  }
  y[row] = sum;
}
