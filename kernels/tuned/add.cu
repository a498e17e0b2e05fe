// z = x + y at the speed of DRAM.
//
// A thread moves 16 bytes of each array, the widest load there is, and then ends. With
// blocks of 1,024, the blocks sweep through memory in order and keep DRAM pages open;
// unrolling and cache hints measure no faster. The arrays must be 16-byte aligned.

template <class T>
struct alignas(16) Pack {
  static constexpr int width = 16 / sizeof(T);
  T lane[width];
};

template <class T>
__global__ void add_packed(const T* __restrict__ x, const T* __restrict__ y,
                           T* __restrict__ z, size_t n) {
  constexpr int width = Pack<T>::width;
  const size_t first = (size_t{blockIdx.x} * blockDim.x + threadIdx.x) * width;
  if (first + width <= n) {
    Pack<T> sum = *reinterpret_cast<const Pack<T>*>(x + first);
    const Pack<T> other = *reinterpret_cast<const Pack<T>*>(y + first);
#pragma unroll
    for (int k = 0; k < width; ++k) sum.lane[k] += other.lane[k];
    *reinterpret_cast<Pack<T>*>(z + first) = sum;
  } else {
    // One thread takes the elements that do not fill a pack.
#pragma unroll 1
    for (size_t i = first; i < n; ++i) z[i] = x[i] + y[i];
  }
}

template __global__ void add_packed(const float*, const float*, float*, size_t);
template __global__ void add_packed(const double*, const double*, double*, size_t);
