// y = A * x in CSR, with the same work for every block, however long the rows are.
//
// A block takes 2,048 nonzeros, in 16-byte loads, and puts their products in shared
// memory. Groups of lanes then add up each row that starts among them. What belongs to a
// row that started earlier is a carry, which a second, small launch adds to y.

constexpr int threads = 256;
constexpr int each = 8;
constexpr int share = threads * each;

// One spare word after every 32 keeps rows of equal length out of the same bank.
__device__ int padded(int i) {
  return i + i / 32;
}

// first_rows[b] is the first row that starts at nonzero b * share or later, and the entry
// after the last block's is the number of rows. It is worked out once for a matrix.
__global__ void __launch_bounds__(threads)
    spmv_balanced(const int* __restrict__ starts, const int* __restrict__ columns,
                  const float* __restrict__ values, const float* __restrict__ x,
                  float* __restrict__ y, int nonzeros, const int* __restrict__ first_rows,
                  float* __restrict__ carries) {
  __shared__ float products[share + share / 32];
  const int t = threadIdx.x, first = blockIdx.x * share;

  // The matrix is read once. Marked as streaming, it does not push x out of the caches.
  __align__(16) int column[each] = {};
  __align__(16) float value[each] = {};
  const bool is_full = first + share <= nonzeros;
#pragma unroll
  for (int k = 0; k < each; ++k) {
    const int at = first + k / 4 * 4 * threads + 4 * t + k % 4;
    if (is_full && k % 4 == 0) {
      *reinterpret_cast<int4*>(&column[k]) =
          __ldcs(reinterpret_cast<const int4*>(&columns[at]));
      *reinterpret_cast<float4*>(&value[k]) =
          __ldcs(reinterpret_cast<const float4*>(&values[at]));
    } else if (!is_full && at < nonzeros) {
      column[k] = columns[at];
      value[k] = values[at];
    }
  }
  // Row 0 here is the one that started earlier.
  const int row_before = first_rows[blockIdx.x] - 1;
  const int rows = first_rows[blockIdx.x + 1] - row_before;
#pragma unroll
  for (int k = 0; k < each; ++k) value[k] *= x[column[k]];
#pragma unroll
  for (int k = 0; k < each; ++k)
    products[padded(k / 4 * 4 * threads + 4 * t + k % 4)] = value[k];
  __syncthreads();

  // The fewer the rows, the more lanes each gets.
  int shift = 0;
  while (shift < 5 && rows <= threads >> (shift + 1)) ++shift;
  const int lanes = 1 << shift, lane = t & (lanes - 1);
  for (int done = 0; done < rows; done += threads >> shift) {
    const int j = done + (t >> shift), row = row_before + j;
    float sum = 0;
    if (j < rows) {
      const int begin = j > 0 ? starts[row] - first : 0;
      const int end = min(starts[row + 1] - first, share);
      for (int i = begin + lane; i < end; i += lanes) sum += products[padded(i)];
    }
    for (int half = lanes / 2; half > 0; half /= 2)
      sum += __shfl_xor_sync(0xFFFFFFFF, sum, half);
    if (j < rows && lane == 0) (j > 0 ? y[row] : carries[blockIdx.x]) = sum;
  }
}

// A long row has carries from many blocks, so these adds are atomic.
__global__ void add_carries(float* y, const int* first_rows, const float* carries,
                            int blocks) {
  const int block = blockIdx.x * blockDim.x + threadIdx.x;
  if (block < blocks && carries[block] != 0) {
    atomicAdd(&y[first_rows[block] - 1], carries[block]);
  }
}
