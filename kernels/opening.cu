// z = x + y, as a first CUDA program grows. The next step, a full grid, is `add` in
// vector_add.cu.

// Launched as <<<1, 1>>>: a loop as on the CPU, on one slow thread.
template <class T>
__global__ void add_one_thread(const T* x, const T* y, T* z, size_t n) {
  for (size_t i = 0; i < n; ++i) z[i] = x[i] + y[i];
}

// Launched as <<<1, block>>>: the threads share the loop, but a block runs on one
// multiprocessor, and all the others stay idle.
template <class T>
__global__ void add_one_block(const T* x, const T* y, T* z, size_t n) {
  for (size_t i = threadIdx.x; i < n; i += blockDim.x) z[i] = x[i] + y[i];
}

template __global__ void add_one_thread(const float*, const float*, float*, size_t);
template __global__ void add_one_thread(const double*, const double*, double*, size_t);
template __global__ void add_one_block(const float*, const float*, float*, size_t);
template __global__ void add_one_block(const double*, const double*, double*, size_t);
