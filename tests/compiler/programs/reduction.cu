#include <cstdint>
#include <cstdio>

namespace lab {

template <typename T, unsigned BLOCK>
__global__ void reduce(const T *in, T *out, size_t n) {
  __shared__ T partial[BLOCK];
  unsigned tid = threadIdx.x;
  size_t i = (size_t)blockIdx.x * BLOCK + tid;
  partial[tid] = i < n ? in[i] : 0;
  __syncthreads();
  for (unsigned s = BLOCK / 2; s > 0; s >>= 1) {
    if (tid < s) partial[tid] += partial[tid + s];
    __syncthreads();
  }
  if (tid == 0) atomicAdd(out, partial[0]);
}

}

// the shuffle version, not used yet
template <int BLOCK>
__global__ void sum(const int *in, int *out, int n) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  int v = i < n ? in[i] : 0;
  for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(0xffffffff, v, d);
  if (threadIdx.x % 32 == 0) atomicAdd(out, v);
}

int main() {
  constexpr unsigned kBlock = 128;
  const size_t n = 1 << 20;
  int32_t *in, *out, total;
  cudaMalloc(&in, n * sizeof(int32_t));
  cudaMalloc(&out, sizeof(int32_t));
  cudaMemset(in, 0, n * sizeof(int32_t));
  cudaMemset(out, 0, sizeof(int32_t));
  lab::reduce<int32_t, kBlock><<<n / kBlock, kBlock>>>(in, out, n);
  cudaMemcpy(&total, out, sizeof total, cudaMemcpyDeviceToHost);
  printf("%d\n", total);
}
