// y = A * x, for a matrix that is nearly all zeros. Only its nonzeros are stored: their
// `values`, and their `columns`. The formats differ in how they say the row.

// COO gives each nonzero its row. A thread a nonzero shares the work out evenly, but the
// threads of a row must add to y atomically. The host clears y first.
__global__ void spmv_coo(const int* rows, const int* columns, const float* values,
                         const float* x, float* y, int nonzeros) {
  const size_t k = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (k < nonzeros) atomicAdd(&y[rows[k]], values[k] * x[columns[k]]);
}

// CSR says only where each row starts. With a thread a row, the lanes of a warp read a
// whole row apart, and all wait for the one with the longest.
__global__ void spmv_csr_thread(const int* starts, const int* columns,
                                const float* values, const float* x, float* y, int n) {
  const size_t row = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0;
  for (int k = starts[row]; k < starts[row + 1]; ++k) sum += values[k] * x[columns[k]];
  y[row] = sum;
}

// With a warp a row, the lanes read neighbours. But a short row leaves most of them idle.
__global__ void spmv_csr_warp(const int* starts, const int* columns, const float* values,
                              const float* x, float* y, int n) {
  const size_t row = (size_t{blockIdx.x} * blockDim.x + threadIdx.x) / 32;
  const int lane = threadIdx.x % 32;
  if (row >= n) return;
  float sum = 0;
  for (int k = starts[row] + lane; k < starts[row + 1]; k += 32) {
    sum += values[k] * x[columns[k]];
  }
  for (int half = 16; half > 0; half /= 2) sum += __shfl_down_sync(0xFFFFFFFF, sum, half);
  if (lane == 0) y[row] = sum;
}

// ELL pads every row to the longest, with column -1. It stores the first nonzero of each
// row, then the second of each, so with a thread a row the lanes read neighbours.
__global__ void spmv_ell(const int* columns, const float* values, const float* x,
                         float* y, int n, int longest) {
  const size_t row = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0;
  for (size_t j = 0; j < longest; ++j) {
    const int column = columns[j * n + row];
    if (column >= 0) sum += values[j * n + row] * x[column];
  }
  y[row] = sum;
}
