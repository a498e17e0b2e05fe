// Microbenchmarks. Each presses one part of the GPU as hard as it can, or waits for one
// part again and again. The timing model knows a card only by what they measure.
//
// `data` is all zeros. No kernel ever writes to `sink`, but the compiler cannot know
// that, and so must keep the work.
#include <mma.h>

__global__ void do_nothing() {}

__global__ void wait_for(long long cycles) {
  const long long start = clock64();
  while (clock64() - start < cycles) {
  }
}

// Holds a whole SM's shared memory as far as a block can without asking, so that few
// blocks fit at once.
__global__ void wait_alone(long long cycles, unsigned* sink) {
  __shared__ volatile unsigned room[12 * 1024];
  const long long start = clock64();
  while (clock64() - start < cycles) {
  }
  if (cycles < 0) *sink = room[threadIdx.x]++;
}

struct Floats {
  using Value = float;
  __device__ static float step(float v, float c) { return v * c + c; }
};
struct Doubles {
  using Value = double;
  __device__ static double step(double v, double c) { return v * c + c; }
};
struct Products {
  using Value = unsigned;
  __device__ static unsigned step(unsigned v, unsigned c) { return v * v + c; }
};
struct Shifts {
  using Value = unsigned;
  __device__ static unsigned step(unsigned v, unsigned c) {
    return __funnelshift_l(v, v, c);
  }
};
struct Powers {
  using Value = float;
  __device__ static float step(float v, float) {
    asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(v));
    return v;
  }
};

// 256 steps a turn. With one chain each waits for the one before, and with eight the pipe
// stays full.
template <class Kind, int Chains>
__global__ void arithmetic(int turns, unsigned* sink) {
  using Value = typename Kind::Value;
  const Value constant = turns;
  Value value[Chains];
#pragma unroll
  for (int c = 0; c < Chains; ++c) value[c] = threadIdx.x + c;
#pragma unroll 1
  for (int turn = 0; turn < turns; ++turn) {
#pragma unroll
    for (int k = 0; k < 256; ++k)
      value[k % Chains] = Kind::step(value[k % Chains], constant);
  }
  Value sum = 0;
#pragma unroll
  for (const Value part : value) sum += part;
  if (sum == Value(12345)) *sink = 0;
}

template __global__ void arithmetic<Floats, 1>(int, unsigned*);
template __global__ void arithmetic<Floats, 8>(int, unsigned*);
template __global__ void arithmetic<Doubles, 1>(int, unsigned*);
template __global__ void arithmetic<Doubles, 8>(int, unsigned*);
template __global__ void arithmetic<Powers, 1>(int, unsigned*);
template __global__ void arithmetic<Powers, 8>(int, unsigned*);
template __global__ void arithmetic<Products, 8>(int, unsigned*);
template __global__ void arithmetic<Shifts, 8>(int, unsigned*);

// 32 products of fragments a turn, in chains as above. Tensor cores came with sm_70.
template <int Chains>
__global__ void __launch_bounds__(512) tensor_products(int turns, unsigned* sink) {
#if __CUDA_ARCH__ >= 700
  namespace wmma = nvcuda::wmma;
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums[Chains];
  const auto* data = reinterpret_cast<const half*>(sink);
  wmma::load_matrix_sync(a, data, 16);
  wmma::load_matrix_sync(b, data, 16);
#pragma unroll
  for (int c = 0; c < Chains; ++c) wmma::fill_fragment(sums[c], c);
#pragma unroll 1
  for (int turn = 0; turn < turns; ++turn) {
#pragma unroll
    for (int k = 0; k < 32; ++k) wmma::mma_sync(sums[k % Chains], a, b, sums[k % Chains]);
  }
  float sum = 0;
#pragma unroll
  for (int i = 0; i < 8 * Chains; ++i) sum += sums[i / 8].x[i % 8];
  if (sum == 12345) *sink = 0;
#endif
}

template __global__ void tensor_products<1>(int, unsigned*);
template __global__ void tensor_products<4>(int, unsigned*);

__global__ void loop(int turns, unsigned* sink) {
  unsigned bits = 0;
#pragma unroll 1
  for (int turn = 0; turn < turns; ++turn) bits ^= turn;
  if (bits == ~0U) *sink = 0;
}

__global__ void barriers(int count, unsigned*) {
#pragma unroll 32
  for (int k = 0; k < count; ++k) __syncthreads();
}

// Each load gives the offset of the next. With a `stride` of 32, all the lanes meet in
// one bank.
__global__ void chase_shared(int count, int stride, unsigned* sink) {
  __shared__ unsigned offsets[1024];
  for (int i = threadIdx.x; i < 1024; i += blockDim.x) offsets[i] = 4 * i;
  __syncthreads();
  unsigned at = 4 * (threadIdx.x % 32) * stride;
#pragma unroll 32
  for (int k = 0; k < count; ++k)
    at = *reinterpret_cast<unsigned*>(reinterpret_cast<char*>(offsets) + at);
  if (at == 1) *sink = 0;
}

// Each load's address depends on the one before, through one multiply-add. The steps are
// `step` words long.
template <bool ThroughL1>
__global__ void chase(const unsigned* data, int count, unsigned step, unsigned* sink) {
  unsigned zero = 0;
#pragma unroll 32
  for (int k = 0; k < count; ++k, data += step)
    zero = ThroughL1 ? __ldca(data + zero) : __ldcg(data + zero);
  if (zero != 0) *sink = 0;
}

template __global__ void chase<true>(const unsigned*, int, unsigned, unsigned*);
template __global__ void chase<false>(const unsigned*, int, unsigned, unsigned*);

__device__ size_t own_index() {
  return size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

// These three take 16 bytes for each thread.
__global__ void read_once(const uint4* data, unsigned* sink) {
  const uint4 pack = data[own_index()];
  if ((pack.x | pack.y | pack.z | pack.w) != 0) *sink = 0;
}
__global__ void write_once(uint4* data, unsigned*) {
  data[own_index()] = {};
}
__global__ void copy_once(uint4* data, unsigned*) {
  data[own_index() + size_t{gridDim.x} * blockDim.x] = data[own_index()];
}

struct Loads {
  __device__ static unsigned at(unsigned* word) { return __ldcg(word); }
};
struct Stores {
  __device__ static unsigned at(unsigned* word) { return *word = 0; }
};
// Adds a zero that differs by thread, as far as the compiler knows, or it would make one
// atomic of a warp's.
template <class T>
struct Adds {
  __device__ static unsigned at(unsigned* word) {
    atomicAdd(reinterpret_cast<T*>(word), T(blockIdx.y * threadIdx.x));
    return 0;
  }
};

struct IntAdds : Adds<int> {};
struct FloatAdds : Adds<float> {};

// Each thread reaches 8 words a turn, among the first `mask` + 1. Neighbouring threads'
// words are `stride` apart, or with a stride of 0 anywhere.
template <class Access>
__global__ void reach(unsigned* data, unsigned mask, unsigned stride, int turns,
                      unsigned* sink) {
  const unsigned threads = gridDim.x * blockDim.x;
  unsigned index = own_index(), bits = 0;
  for (int turn = 0; turn < turns; ++turn) {
#pragma unroll
    for (int k = 0; k < 8; ++k, index += threads) {
      unsigned hash = index * 0x9E3779B1;
      hash = (hash ^ hash >> 15) * 0x85EBCA6B;
      bits |=
          Access::at(data + ((stride > 0 ? index * stride : hash ^ hash >> 13) & mask));
    }
  }
  if (bits != 0) *sink = 0;
}

template __global__ void reach<Loads>(unsigned*, unsigned, unsigned, int, unsigned*);
template __global__ void reach<Stores>(unsigned*, unsigned, unsigned, int, unsigned*);
template __global__ void reach<IntAdds>(unsigned*, unsigned, unsigned, int, unsigned*);
template __global__ void reach<FloatAdds>(unsigned*, unsigned, unsigned, int, unsigned*);
