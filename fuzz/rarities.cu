// Seeds for the instructions that the other kernels lack.
#include <cassert>
#include <cstdio>

#include <cuda_fp16.h>

__global__ void printing(const float* in, int n) {
  printf("%s %3d %-8.2f %c %llx %*u %p%%\n", "lane", threadIdx.x, in[0], 'a', 1ULL << n, 4, n, in);
}

__global__ void halves(__half* one, __half2* two, float* out) {
  const int t = threadIdx.x;
  const __half x = __int2half_rn(t) * __float2half(0.25f) + __float2half(1.0f);
  one[t] = x > __float2half(3.0f) ? __hfma(x, x, -x) : __hmax(x / __float2half(2.0f), __habs(x));
  two[t] = __hadd2(__floats2half2_rn(t, -t), __halves2half2(x, x));
  out[t] = __half2float(one[t]) + __high2float(two[t]) + __half2int_rz(x);
}

__global__ void together(unsigned* data, int n) {
  const unsigned value = data[threadIdx.x];
  const unsigned peers = __match_any_sync(__activemask(), value % 3);
  __syncwarp(peers);
  assert(__syncthreads_or(n) != 0);
  atomicCAS(data + 99, __reduce_max_sync(peers, value), __funnelshift_l(value, __brev(value), n));
  data[threadIdx.x] = __byte_perm(value, __ffs(peers), n) + __dp4a(value, value, 1U) + __sad(value, n, 2);
}
