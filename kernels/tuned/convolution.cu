// A convolution at the speed of DRAM, with no shared memory and no barrier.
//
// A thread takes 4 by 4 pixels. It reads each row that they need in 16-byte loads, and
// uses it from registers for all sixteen sums. L1 serves what its neighbours read too.

__constant__ float weights[15 * 15];

// Four pixels of a row, with zeros beyond the image. Aligned: 4 divides the width.
template <bool Aligned>
__device__ float4 four_pixels(const float* in, int x, int y, int width, int height) {
  const auto exists = [=](int i) {
    return y >= 0 && y < height && x + i >= 0 && x + i < width;
  };
  const auto one = [=](int i) { return exists(i) ? in[y * width + x + i] : 0; };
  if (!Aligned) return {one(0), one(1), one(2), one(3)};
  return exists(0) ? *reinterpret_cast<const float4*>(&in[y * width + x]) : float4{};
}

// The grid runs along x alone, since y would end at 65,535 blocks. A block is 32x4.
template <int Radius, bool Aligned>
__global__ void __launch_bounds__(128)
    convolve_packed(const float* __restrict__ in, float* __restrict__ out, int width,
                    int height) {
  constexpr int side = 2 * Radius + 1;
  constexpr int halo = (Radius + 3) / 4 * 4;
  const unsigned across = (width + 127) / 128;
  const int x = (blockIdx.x % across * 32 + threadIdx.x) * 4;
  const int y = (blockIdx.x / across * 4 + threadIdx.y) * 4;
  if (x >= width || y >= height) return;

  __align__(16) float sum[4][4] = {};
#pragma unroll
  for (int j = 0; j < side + 3; ++j) {
    __align__(16) float row[halo + 4 + halo];
#pragma unroll
    for (int i = 0; i < halo + 4 + halo; i += 4) {
      *reinterpret_cast<float4*>(&row[i]) =
          four_pixels<Aligned>(in, x + i - halo, y + j - Radius, width, height);
    }
#pragma unroll
    for (int down = 0; down < 4; ++down) {
      if (j < down || j - down >= side) continue;
#pragma unroll
      for (int i = 0; i < 4 * side; ++i) {
        const float weight = weights[(j - down) * side + i / 4];
        sum[down][i % 4] += weight * row[halo - Radius + i / 4 + i % 4];
      }
    }
  }

#pragma unroll
  for (int down = 0; down < 4; ++down) {
    if (y + down >= height) break;
    float* to = &out[(y + down) * width + x];
    if (Aligned) *reinterpret_cast<float4*>(to) = *reinterpret_cast<float4*>(sum[down]);
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      if (!Aligned && x + i < width) to[i] = sum[down][i];
    }
  }
}

#define INSTANTIATE(Radius)                                                         \
  template __global__ void convolve_packed<Radius, true>(const float*, float*, int, \
                                                         int);                      \
  template __global__ void convolve_packed<Radius, false>(const float*, float*, int, int)
INSTANTIATE(1);
INSTANTIATE(2);
INSTANTIATE(3);
INSTANTIATE(4);
INSTANTIATE(5);
INSTANTIATE(6);
INSTANTIATE(7);
