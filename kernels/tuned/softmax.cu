// Softmax at the speed of a copy: a block takes a row, and keeps it in registers.
//
// Each warp works against its own maximum, so one barrier is enough, and each value needs
// one exponential. What a long row has beyond the registers is read a second time.

constexpr unsigned all_lanes = 0xFFFFFFFF;
constexpr float lowest = -3.4e38F;
constexpr int kept = 16;  // floats, for each thread

template <int Width>
struct alignas(4 * Width) Pack {
  float lane[Width];
};

__device__ float warp_max(float v) {
  for (int half = 16; half > 0; half /= 2)
    v = fmaxf(v, __shfl_xor_sync(all_lanes, v, half));
  return v;
}

__device__ float warp_sum(float v) {
  for (int half = 16; half > 0; half /= 2) v += __shfl_xor_sync(all_lanes, v, half);
  return v;
}

// Width floats go in one load, and Width must divide `width`. A block is whole warps.
template <int Width>
__global__ void __launch_bounds__(1024)
    softmax_packed(const float* __restrict__ x, float* __restrict__ y, int width) {
  __shared__ float most_of_warp[32], sum_of_warp[32];
  x += size_t{blockIdx.x} * width;
  y += size_t{blockIdx.x} * width;
  const int t = threadIdx.x, threads = blockDim.x, lane = t % 32;

  Pack<Width> held[kept / Width];
#pragma unroll
  for (int k = 0; k < kept / Width; ++k) {
    const int i = (k * threads + t) * Width;
    for (float& v : held[k].lane) v = lowest;
    if (i < width) held[k] = *reinterpret_cast<const Pack<Width>*>(&x[i]);
  }
  float own = lowest, sum = 0;
  for (int i = kept * threads + t; i < width; i += threads) {
    const float grown = fmaxf(own, x[i]);
    sum = sum * __expf(own - grown) + __expf(x[i] - grown);
    own = grown;
  }
  float most = own;
#pragma unroll
  for (int k = 0; k < kept; ++k) most = fmaxf(most, held[k / Width].lane[k % Width]);
  most = warp_max(most);
  sum *= __expf(own - most);
#pragma unroll
  for (int k = 0; k < kept; ++k) {
    float& v = held[k / Width].lane[k % Width];
    sum += v = __expf(v - most);
  }
  sum = warp_sum(sum);
  if (lane == 0) {
    most_of_warp[t / 32] = most;
    sum_of_warp[t / 32] = sum;
  }
  __syncthreads();

  const bool is_a_warp = lane < threads / 32;
  const float theirs = is_a_warp ? most_of_warp[lane] : lowest;
  const float most_of_row = warp_max(theirs);
  sum = warp_sum(is_a_warp ? sum_of_warp[lane] * __expf(theirs - most_of_row) : 0);
  const float scale = __expf(most - most_of_row) / sum;
#pragma unroll
  for (int k = 0; k < kept / Width; ++k) {
    const int i = (k * threads + t) * Width;
    for (float& v : held[k].lane) v *= scale;
    if (i < width) *reinterpret_cast<Pack<Width>*>(&y[i]) = held[k];
  }
  for (int i = kept * threads + t; i < width; i += threads) {
    y[i] = __expf(x[i] - most_of_row) / sum;
  }
}

template __global__ void softmax_packed<1>(const float*, float*, int);
template __global__ void softmax_packed<4>(const float*, float*, int);
