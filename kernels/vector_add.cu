// Vector add: z = x + y.

// A thread an element. The grid is rounded up to whole blocks, so the last block may
// have threads beyond the end: the guard keeps them out.
template <class T>
__global__ void add(const T* x, const T* y, T* z, size_t n) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) z[i] = x[i] + y[i];
}

// Device functions overload as in any C++. One returns its sum...
template <class T>
__device__ T sum(T a, T b) {
  return a + b;
}

// ...and one writes it through a reference.
template <class T>
__device__ void sum(T a, T b, T& result) {
  result = a + b;
}

// The compiler inlines both, so the calls cost nothing. The branch still parts each
// warp, which then stores twice.
template <class T>
__global__ void add_overloaded(const T* x, const T* y, T* z, size_t n) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  if (i % 5 == 0) {
    z[i] = sum(x[i], y[i]);
  } else {
    sum(x[i], y[i], z[i]);
  }
}

// Each thread steps on by the width of the whole grid, so any grid covers any n.
template <class T>
__global__ void add_grid_stride(const T* x, const T* y, T* z, size_t n) {
  const size_t first = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = first; i < n; i += stride) {
    z[i] = x[i] + y[i];
  }
}

template __global__ void add(const float*, const float*, float*, size_t);
template __global__ void add(const double*, const double*, double*, size_t);
template __global__ void add_overloaded(const float*, const float*, float*, size_t);
template __global__ void add_overloaded(const double*, const double*, double*, size_t);
template __global__ void add_grid_stride(const float*, const float*, float*, size_t);
template __global__ void add_grid_stride(const double*, const double*, double*, size_t);
