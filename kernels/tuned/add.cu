// z = x + y at the speed of DRAM.
//
// A thread moves 16 bytes of each array, the widest load there is, and then ends;
// unrolling measures no faster. The arrays must be 16-byte aligned.

template <class T>
struct alignas(16) Pack {
  static constexpr int width = 16 / sizeof(T);
  T lane[width];
};

// The inputs are read once. Marking them as streaming keeps them from pushing other data
// out of L2, which pays until the arrays are a few times that size.
template <class T, bool Streaming>
__device__ Pack<T> load(const T* from) {
  const auto* words = reinterpret_cast<const uint4*>(from);
  const uint4 bits = Streaming ? __ldcs(words) : *words;
  Pack<T> pack;
  memcpy(&pack, &bits, sizeof pack);
  return pack;
}

template <class T, bool Streaming>
__global__ void add_packed(const T* __restrict__ x, const T* __restrict__ y,
                           T* __restrict__ z, size_t n) {
  constexpr int width = Pack<T>::width;
  const size_t first = (size_t{blockIdx.x} * blockDim.x + threadIdx.x) * width;
  if (first + width <= n) {
    Pack<T> sum = load<T, Streaming>(x + first);
    const Pack<T> other = load<T, Streaming>(y + first);
#pragma unroll
    for (int k = 0; k < width; ++k) sum.lane[k] += other.lane[k];
    *reinterpret_cast<Pack<T>*>(z + first) = sum;
  } else {
    // One thread takes the elements that do not fill a pack.
#pragma unroll 1
    for (size_t i = first; i < n; ++i) z[i] = x[i] + y[i];
  }
}

#define INSTANTIATE(T, Streaming) \
  template __global__ void add_packed<T, Streaming>(const T*, const T*, T*, size_t)
INSTANTIATE(float, true);
INSTANTIATE(float, false);
INSTANTIATE(double, true);
INSTANTIATE(double, false);
