// y = A * x in CSR, with a thread a row.
__global__ void spmv(const int* starts, const int* columns, const float* values,
                     const float* x, float* y, int n) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n) return;
  int k = starts[row];
  float sum = values[k] * x[columns[k]];
  for (++k; k < starts[row + 1]; ++k) sum += values[k] * x[columns[k]];
  y[row] = sum;
}
