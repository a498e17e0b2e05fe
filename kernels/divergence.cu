// Half of the elements go one way and half another. Each way is `work` multiply-adds.

__device__ float one_way(float v, float scale, int work) {
  for (int k = 0; k < work; ++k) v = 0.001f + v * scale;
  return v;
}

__device__ float other_way(float v, float scale, int work) {
  for (int k = 0; k < work; ++k) v = 0.001f - v * scale;
  return v;
}

// The 32 lanes of a warp share one instruction at a time. Here they disagree, so the warp
// runs both ways in turn, each with half of its lanes idle.
__global__ void branch_by_lane(const float* x, float* y, size_t n, float scale,
                               int work) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  if (i % 2 == 0) {
    y[i] = one_way(x[i], scale, work);
  } else {
    y[i] = other_way(x[i], scale, work);
  }
}

// The same branch, but all the lanes of a warp agree, so each warp runs only one way.
__global__ void branch_by_warp(const float* x, float* y, size_t n, float scale,
                               int work) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  if (i / 32 % 2 == 0) {
    y[i] = one_way(x[i], scale, work);
  } else {
    y[i] = other_way(x[i], scale, work);
  }
}

// The two ways differ only in a sign. Lanes may differ in their data at no cost, so this
// gives the answers of branch_by_lane with no branch.
__global__ void no_branch(const float* x, float* y, size_t n, float scale, int work) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) y[i] = one_way(x[i], i % 2 == 0 ? scale : -scale, work);
}
