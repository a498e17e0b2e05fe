// Kernels of the kind that students write, as they write them.
__constant__ float taps[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};  // NOLINT: a host may fill it in

__global__ void blur_1d(const float* __restrict__ in, float* __restrict__ out, int n) {
  __shared__ float tile[128 + 4];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int t = threadIdx.x + 2;
  tile[t] = i < n ? in[i] : 0;
  if (threadIdx.x < 2) {
    tile[t - 2] = i >= 2 ? in[i - 2] : 0;
    tile[t + 128] = i + 128 < n ? in[i + 128] : 0;
  }
  __syncthreads();
  float sum = 0;
  for (int k = -2; k <= 2; k++) sum += taps[k + 2] * tile[t + k];
  if (i < n) out[i] = sum;
}

__global__ void heat_2d(const float* in, float* out, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= w - 1 || y >= h - 1) return;
  int i = y * w + x;
  out[i] = 0.25f * (in[i - 1] + in[i + 1] + in[i - w] + in[i + w]);
}

__global__ void laplace_3d(const double* in, double* out, int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x > 0 && y > 0 && z > 0 && x < n - 1 && y < n - 1 && z < n - 1) {
    int i = (z * n + y) * n + x;
    out[i] = __ldg(in + i - 1) + __ldg(in + i + 1) + in[i - n] + in[i + n] + in[i - n * n] + in[i + n * n] -
             6 * in[i];
  }
}

__global__ void scan_doubling(int* data) {
  extern __shared__ int buffer[];
  int t = threadIdx.x;
  buffer[t] = data[blockIdx.x * blockDim.x + t];
  __syncthreads();
  for (int step = 1; step < blockDim.x; step *= 2) {
    int before = t >= step ? buffer[t - step] : 0;
    __syncthreads();
    buffer[t] += before;
    __syncthreads();
  }
  data[blockIdx.x * blockDim.x + t] = buffer[t];
}

__global__ void scan_tree(const int* in, int* out, int n) {
  __shared__ int tree[512];
  int t = threadIdx.x;
  int step = 1;
  tree[2 * t] = in[2 * t];
  tree[2 * t + 1] = in[2 * t + 1];
  for (int d = n / 2; d > 0; d /= 2, step *= 2) {
    __syncthreads();
    if (t < d) tree[step * (2 * t + 2) - 1] += tree[step * (2 * t + 1) - 1];
  }
  if (t == 0) tree[n - 1] = 0;
  for (int d = 1; d < n; d *= 2) {
    step /= 2;
    __syncthreads();
    if (t < d) {
      int left = step * (2 * t + 1) - 1, right = left + step;
      int kept = tree[left];
      tree[left] = tree[right];
      tree[right] += kept;
    }
  }
  __syncthreads();
  out[2 * t] = tree[2 * t];
  out[2 * t + 1] = tree[2 * t + 1];
}

__global__ void byte_histogram(const unsigned char* in, unsigned* bins, int n) {
  __shared__ unsigned own[256];
  own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&own[in[i]], 1);
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}

__global__ void to_grey(const uchar3* in, unsigned char* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  uchar3 p = in[i];
  out[i] = (77 * p.x + 150 * p.y + 29 * p.z) >> 8;
}

__global__ void reverse_shorts(short* data) {
  __shared__ short words[192];
  __shared__ unsigned char bytes[192 * 8];
  int t = threadIdx.x;
  words[t] = data[t];
  bytes[t * 8] = t;
  __syncthreads();
  data[t] = words[191 - t] + bytes[(191 - t) * 8];
}

__global__ void pull(const float3* at, float3* force, int n) {
  __shared__ float3 others[64];
  int i = blockIdx.x * 64 + threadIdx.x;
  float3 me = at[i], sum = {0, 0, 0};
  for (int first = 0; first < n; first += 64) {
    others[threadIdx.x] = at[first + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < 64; j++) {
      sum.x += fabsf(others[j].x - me.x);
      sum.y += fabsf(others[j].y - me.y);
      sum.z += fabsf(others[j].z - me.z);
    }
    __syncthreads();
  }
  force[i] = sum;
}

template <int pad>
__device__ void product(const float* a, const float* b, float* c, int n) {
  __shared__ float left[16][16 + pad], right[16][16 + pad];
  int x = threadIdx.x, y = threadIdx.y;
  int row = blockIdx.y * 16 + y, column = blockIdx.x * 16 + x;
  float sum = 0;
  for (int first = 0; first < n; first += 16) {
    left[y][x] = a[row * n + first + x];
    right[y][x] = b[(first + y) * n + column];
    __syncthreads();
    for (int k = 0; k < 16; k++) sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

__global__ void tiled_product(const float* a, const float* b, float* c, int n) {
  product<0>(a, b, c, n);
}

__global__ void padded_product(const float* a, const float* b, float* c, int n) {
  product<1>(a, b, c, n);
}

__global__ void dot_doubles(const double* a, const double* b, double* out) {
  __shared__ double part[128];
  int t = threadIdx.x;
  part[t] = a[blockIdx.x * 128 + t] * b[blockIdx.x * 128 + t];
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) part[t] += part[t + half];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = part[0];
}

__global__ void unrolled_max(const int* in, int* out) {
  __shared__ int best[256];
  int t = threadIdx.x;
  best[t] = in[blockIdx.x * 256 + t];
  __syncthreads();
  for (int half = 128; half > 0; half /= 2) {
    if (t < half) best[t] = max(best[t], best[t + half]);
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = best[0];
}

__global__ void warp_totals(const int* in, int* out) {
  __shared__ int totals[8];
  int sum = in[blockIdx.x * 256 + threadIdx.x];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
  if (threadIdx.x % 32 == 0) totals[threadIdx.x / 32] = sum;
  __syncthreads();
  if (threadIdx.x != 0) return;
  sum = 0;
  for (int w = 0; w < 8; w++) sum += totals[w];
  out[blockIdx.x] = sum;
}

__global__ void bitonic_sort(int* data) {
  __shared__ int keys[128];
  int t = threadIdx.x;
  keys[t] = data[t];
  __syncthreads();
  for (int k = 2; k <= blockDim.x; k *= 2) {
    for (int j = k / 2; j > 0; j /= 2) {
      int other = t ^ j;
      if (other > t && (keys[t] > keys[other]) == ((t & k) == 0)) {
        int kept = keys[t];
        keys[t] = keys[other];
        keys[other] = kept;
      }
      __syncthreads();
    }
  }
  data[t] = keys[t];
}

__global__ void ragged_rows(const unsigned char* lengths, const float* values, float* out) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int j = 0; j < lengths[row] % 23; j++) sum += values[row * 23 + j];
  out[row] = sum;
}

__global__ void search(const int* sorted, const unsigned short* keys, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int key = keys[i] % (n + 100), low = 0, high = n - 1, found = -1;
  while (low <= high) {
    int middle = (low + high) / 2;
    if (sorted[middle] == key) {
      found = middle;
      break;
    }
    if (sorted[middle] < key)
      low = middle + 1;
    else
      high = middle - 1;
  }
  out[i] = found;
}

__global__ void first_large(const unsigned char* in, int* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (int j = 0; j < 40; j++) {
    if (in[i * 40 + j] > 240) {
      out[i] = j;
      return;
    }
  }
  out[i] = -1;
}

__global__ void by_cases(const unsigned* in, long long* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  long long value = in[i];
  switch (in[i] % 6) {
    case 0: value = value * value / (i + 3); break;
    case 1: value = -value % (i + 7); break;
    case 2: value += in[i / 2];
    case 3: value ^= in[i / 3]; break;
    case 4: return;
    default: value = __popcll(value << 9);
  }
  out[i] = value;
}

__global__ void commonest_digit(const unsigned* in, int* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int counts[10] = {};
  for (unsigned rest = in[i]; rest != 0; rest /= 10) counts[rest % 10]++;
  int best = 0;
  for (int d = 1; d < 10; d++) best = counts[d] > counts[best] ? d : best;
  out[i] = best;
}

__global__ void keep_positive(const float* in, float* out, int* counts) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned kept = __ballot_sync(~0u, in[i] > 0);
  if (in[i] > 0) out[i / 32 * 32 + __popc(kept & ((1u << i % 32) - 1))] = in[i];
  if (i % 32 == 0) counts[i / 32] = __popc(kept);
}

__global__ void library_calls(const float* in, float* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float x = in[i];
  out[i] = tanhf(x) + atan2f(x, 2) + erff(x) + sqrtf(x + 1) + fmodf(x, 0.3f) + cbrtf(x) + roundf(9 * x) +
           hypotf(x, 3) + log1pf(x * x) + 20;
}

__global__ void escape_time(int* out, int w) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  float cr = x * 3.0f / w - 2, ci = y * 3.0f / w - 1.5f, r = 0, i = 0;
  int steps = 0;
  while (r * r + i * i < 4 && steps < 200) {
    float next = r * r - i * i + cr;
    i = 2 * r * i + ci;
    r = next;
    steps++;
  }
  out[y * w + x] = steps;
}

// Lanes in `mask` store to, and then load from, element (lane / share % wrap) * stride.
template <class T>
__device__ void probe(T* out, int share, int wrap, int stride, unsigned mask) {
  __shared__ T cells[512];
  int t = threadIdx.x, i = t / share % wrap * stride;
  T value = out[i];
  if (mask >> t & 1) cells[i] = value;
  __syncthreads();
  if (mask >> t & 1) out[512 + t] = cells[i];
}

__global__ void probe_8(float2* out, int share, int wrap, int stride, unsigned mask) {
  probe(out, share, wrap, stride, mask);
}

__global__ void probe_16(float4* out, int share, int wrap, int stride, unsigned mask) {
  probe(out, share, wrap, stride, mask);
}
