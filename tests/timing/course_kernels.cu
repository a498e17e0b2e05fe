// Kernels of the kinds that a course sets, on which the timing model was built. course.json has their
// launches.

__device__ int thread_x() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}
__device__ int thread_y() {
  return blockIdx.y * blockDim.y + threadIdx.y;
}
__device__ float warp_total(float v) {
  for (int half = 16; half > 0; half /= 2) v += __shfl_xor_sync(0xFFFFFFFF, v, half);
  return v;
}

// Streams

__global__ void saxpy(const float* x, float* y, float a, int n) {
  const int i = thread_x();
  if (i < n) y[i] += a * x[i];
}

__global__ void triad(const double* a, const double* b, double* c, int n) {
  for (int i = thread_x(); i < n; i += gridDim.x * blockDim.x) c[i] = a[i] + 3 * b[i];
}

__global__ void copy_wide(const float4* in, float4* out, int n) {
  const int i = thread_x();
  if (i < n) out[i] = in[i];
}

__global__ void fill(int* out, int n) {
  const int i = thread_x();
  if (i < n) out[i] = i;
}

__global__ void reverse(const int* in, int* out, int n) {
  const int i = thread_x();
  if (i < n) out[n - 1 - i] = in[i];
}

__global__ void to_grey(const unsigned char* rgb, unsigned char* grey, int width, int height) {
  const int x = thread_x(), y = thread_y(), i = y * width + x;
  if (x < width && y < height) grey[i] = 0.21f * rgb[3 * i] + 0.71f * rgb[3 * i + 1] + 0.07f * rgb[3 * i + 2];
}

__global__ void write_strided(float* out, int stride, int n) {
  const int i = thread_x();
  if (i < n) out[size_t(i) * stride] = i;
}

__global__ void scale_chunks(const float* in, float* out, int each) {
  const int first = thread_x() * each;
  for (int k = 0; k < each; ++k) out[first + k] = 2 * in[first + k];
}

struct Particle {
  float x, y, z, vx, vy, vz;
};

__global__ void move_particles(Particle* all, float dt, int n) {
  const int i = thread_x();
  if (i >= n) return;
  all[i].x += all[i].vx * dt;
  all[i].y += all[i].vy * dt;
  all[i].z += all[i].vz * dt;
}

__global__ void turn(const float* in, float* out, int side) {
  const int x = thread_x(), y = thread_y();
  if (x < side && y < side) out[x * side + y] = in[y * side + x];
}

__global__ void add_by_columns(const float* a, const float* b, float* c, int side) {
  const int i = thread_x() * side + thread_y();
  if (thread_x() < side && thread_y() < side) c[i] = a[i] + b[i];
}

// Stencils

__global__ void smooth(const float* in, float* out, int n) {
  const int i = thread_x();
  if (i < 3 || i >= n - 3) return;
  float sum = 0;
  for (int k = -3; k <= 3; ++k) sum += in[i + k];
  out[i] = sum / 7;
}

__global__ void smooth_shared(const float* in, float* out, int n) {
  __shared__ float window[256 + 16];
  const int i = thread_x(), t = threadIdx.x;
  window[t] = in[i];
  if (t < 16) window[256 + t] = i + 256 < n ? in[i + 256] : 0;
  __syncthreads();
  float sum = 0;
  for (int k = 0; k <= 16; ++k) sum += window[t + k];
  out[i] = sum;
}

__global__ void jacobi(const float* in, float* out, int side) {
  const int x = thread_x(), y = thread_y(), i = y * side + x;
  if (x > 0 && y > 0 && x < side - 1 && y < side - 1)
    out[i] = 0.25f * (in[i - 1] + in[i + 1] + in[i - side] + in[i + side]);
}

__global__ void heat_3d(const float* in, float* out, int side) {
  const int x = thread_x(), y = thread_y(), z = blockIdx.z * blockDim.z + threadIdx.z;
  if (min(x, min(y, z)) < 1 || max(x, max(y, z)) >= side - 1) return;
  const int plane = side * side, i = z * plane + y * side + x;
  out[i] = 0.4f * in[i] +
           0.1f * (in[i - 1] + in[i + 1] + in[i - side] + in[i + side] + in[i - plane] + in[i + plane]);
}

__constant__ float weights[25];  // NOLINT: a host may fill it in

__global__ void convolve(const float* in, float* out, int side) {
  const int x = thread_x(), y = thread_y();
  if (x >= side || y >= side) return;
  float sum = 0;
  for (int dy = -2; dy <= 2; ++dy) {
    for (int dx = -2; dx <= 2; ++dx) {
      if (x + dx >= 0 && x + dx < side && y + dy >= 0 && y + dy < side)
        sum += weights[5 * dy + dx + 12] * in[(y + dy) * side + x + dx];
    }
  }
  out[y * side + x] = sum;
}

__global__ void box_blur(const unsigned char* in, unsigned char* out, int side, int radius) {
  const int x = thread_x(), y = thread_y();
  if (x >= side || y >= side) return;
  int sum = 0, count = 0;
  for (int row = max(y - radius, 0); row <= min(y + radius, side - 1); ++row) {
    for (int column = max(x - radius, 0); column <= min(x + radius, side - 1); ++column, ++count)
      sum += in[row * side + column];
  }
  out[y * side + x] = sum / count;
}

__global__ void life(const unsigned char* in, unsigned char* out, int side) {
  const int x = thread_x(), y = thread_y();
  int alive = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) alive += in[(y + dy + side) % side * side + (x + dx + side) % side] & 1;
  }
  out[y * side + x] = alive == 3 || (alive == 4 && (in[y * side + x] & 1));
}

// Gathers and scatters

__global__ void gather(const float* table, const unsigned* where, float* out, unsigned mask) {
  out[thread_x()] = table[where[thread_x()] & mask];
}

__global__ void scatter(float* table, const unsigned* where, unsigned mask) {
  table[where[thread_x()] & mask] = 1;
}

__global__ void chase(const unsigned* next, unsigned* out, unsigned mask, int steps) {
  unsigned at = thread_x();
  for (int k = 0; k < steps; ++k) at = (next[at] + k) & mask;
  out[thread_x()] = at;
}

__global__ void binary_search(const int* sorted, const unsigned* keys, int* found, int n) {
  const int key = keys[thread_x()] % n;
  int low = 0, high = n;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (sorted[middle] < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  found[thread_x()] = low;
}

__global__ void sparse_product(const float* values, const unsigned* columns, const float* x, float* y,
                               int rows, int each) {
  const int row = thread_x();
  float sum = 0;
  for (int k = 0; k < each; ++k) sum += values[k * rows + row] * x[columns[k * rows + row] & (rows - 1)];
  y[row] = sum;
}

// Atomics

__global__ void histogram_global(const unsigned* data, int* bins, unsigned mask, int n) {
  const int i = thread_x();
  if (i < n) atomicAdd(&bins[data[i] & mask], 1);
}

__global__ void histogram_shared(const unsigned char* data, int* bins, int n) {
  __shared__ int own[256];
  own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = thread_x(); i < n; i += gridDim.x * blockDim.x) atomicAdd(&own[data[i]], 1);
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}

__global__ void sum_in_shared(const float* x, float* sums) {
  __shared__ float sum;
  if (threadIdx.x == 0) sum = 0;
  __syncthreads();
  atomicAdd(&sum, x[thread_x()]);
  __syncthreads();
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

__global__ void keep_odd(const unsigned* in, unsigned* out, int* count) {
  const unsigned value = in[thread_x()];
  if (value & 1) out[atomicAdd(count, 1)] = value;
}

__global__ void largest(const int* x, int* result) {
  atomicMax(result, x[thread_x()]);
}

__global__ void sum_rows_atomically(const float* x, float* sums, int side) {
  atomicAdd(&sums[thread_y()], x[thread_y() * side + thread_x()]);
}

// Reductions, scans and sorts

__global__ void dot(const float* x, const float* y, float* result, int n) {
  __shared__ float part[256];
  float sum = 0;
  for (int i = thread_x(); i < n; i += gridDim.x * blockDim.x) sum += x[i] * y[i];
  part[threadIdx.x] = sum;
  __syncthreads();
  for (int half = 128; half > 0; half /= 2) {
    if (threadIdx.x < half) part[threadIdx.x] += part[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0) atomicAdd(result, part[0]);
}

__global__ void scan_doubling(const float* in, float* out) {
  extern __shared__ float part[];
  const int t = threadIdx.x;
  part[t] = in[thread_x()];
  for (int gap = 1; gap < blockDim.x; gap *= 2) {
    __syncthreads();
    const float before = t >= gap ? part[t - gap] : 0;
    __syncthreads();
    part[t] += before;
  }
  out[thread_x()] = part[t];
}

__global__ void scan_tree(const float* in, float* out) {
  extern __shared__ float part[];
  const int t = threadIdx.x, n = 2 * blockDim.x, first = blockIdx.x * n;
  part[t] = in[first + t];
  part[t + blockDim.x] = in[first + t + blockDim.x];
  for (int gap = 1; gap < n; gap *= 2) {
    __syncthreads();
    const int at = (t + 1) * 2 * gap - 1;
    if (at < n) part[at] += part[at - gap];
  }
  for (int gap = n / 4; gap > 0; gap /= 2) {
    __syncthreads();
    const int at = (t + 1) * 2 * gap - 1;
    if (at + gap < n) part[at + gap] += part[at];
  }
  __syncthreads();
  out[first + t] = part[t];
  out[first + t + blockDim.x] = part[t + blockDim.x];
}

__global__ void bitonic_block(float* data) {
  extern __shared__ float part[];
  const int t = threadIdx.x;
  part[t] = data[thread_x()];
  for (int run = 2; run <= blockDim.x; run *= 2) {
    for (int gap = run / 2; gap > 0; gap /= 2) {
      __syncthreads();
      const int other = t ^ gap;
      if (other > t && (part[t] > part[other]) == ((t & run) == 0)) {
        const float kept = part[t];
        part[t] = part[other];
        part[other] = kept;
      }
    }
  }
  __syncthreads();
  data[thread_x()] = part[t];
}

__global__ void bitonic_step(float* data, int run, int gap) {
  const int i = thread_x(), other = i ^ gap;
  if (other < i) return;
  const float a = data[i], b = data[other];
  if ((a > b) == ((i & run) == 0)) {
    data[i] = b;
    data[other] = a;
  }
}

__global__ void normalize_rows(const float* in, float* out, int width) {
  const int first = thread_x() / 32 * width, lane = threadIdx.x % 32;
  float squares = 0;
  for (int k = lane; k < width; k += 32) squares += in[first + k] * in[first + k];
  const float scale = rsqrtf(warp_total(squares));
  for (int k = lane; k < width; k += 32) out[first + k] = in[first + k] * scale;
}

__global__ void softmax_rows(const float* in, float* out, int width) {
  __shared__ float part[32];
  const int first = blockIdx.x * width;
  float sum = 0;
  for (int k = threadIdx.x; k < width; k += blockDim.x) sum += expf(in[first + k]);
  sum = warp_total(sum);
  if (threadIdx.x % 32 == 0) part[threadIdx.x / 32] = sum;
  __syncthreads();
  sum = warp_total(threadIdx.x % 32 < blockDim.x / 32 ? part[threadIdx.x % 32] : 0);
  for (int k = threadIdx.x; k < width; k += blockDim.x) out[first + k] = expf(in[first + k]) / sum;
}

// Matrices

__global__ void thread_per_row(const float* a, const float* x, float* y, int side) {
  float sum = 0;
  for (int k = 0; k < side; ++k) sum += a[thread_x() * side + k] * x[k];
  y[thread_x()] = sum;
}

__global__ void warp_per_row(const float* a, const float* x, float* y, int side) {
  const int row = thread_x() / 32;
  float sum = 0;
  for (int k = threadIdx.x % 32; k < side; k += 32) sum += a[row * side + k] * x[k];
  sum = warp_total(sum);
  if (threadIdx.x % 32 == 0) y[row] = sum;
}

__global__ void sum_columns(const float* a, float* sums, int width, int height) {
  float sum = 0;
  for (int row = 0; row < height; ++row) sum += a[row * width + thread_x()];
  sums[thread_x()] = sum;
}

__global__ void product_of_doubles(const double* a, const double* b, double* c, int side) {
  double sum = 0;
  for (int k = 0; k < side; ++k) sum += a[thread_y() * side + k] * b[k * side + thread_x()];
  c[thread_y() * side + thread_x()] = sum;
}

__global__ void nearest_centre(const float* points, const float* centres, int* nearest, int n, int count) {
  const float x = points[thread_x()], y = points[n + thread_x()];
  float least = 1e30f;
  int best = 0;
  for (int c = 0; c < count; ++c) {
    const float dx = x - centres[2 * c], dy = y - centres[2 * c + 1];
    if (dx * dx + dy * dy < least) {
      least = dx * dx + dy * dy;
      best = c;
    }
  }
  nearest[thread_x()] = best;
}

// Long chains and much arithmetic

__global__ void newton(const float* x, float* roots, int steps) {
  const float square = x[thread_x()] + 2;
  float root = square;
  for (int k = 0; k < steps; ++k) root = 0.5f * (root + square / root);
  roots[thread_x()] = root;
}

__global__ void throw_darts(int* hits, int darts) {
  unsigned state = thread_x() * 2654435761U + 1;
  int inside = 0;
  for (int k = 0; k < darts; ++k) {
    state = state * 1664525 + 1013904223;
    const float x = (state >> 8) / 16777216.0f;
    state = state * 1664525 + 1013904223;
    const float y = (state >> 8) / 16777216.0f;
    inside += x * x + y * y <= 1;
  }
  hits[thread_x()] = inside;
}

__global__ void waves(const float* x, float* y, int terms) {
  const float at = x[thread_x()];
  float sum = 0;
  for (int k = 1; k <= terms; ++k) sum += sinf(k * at) * cosf(at + k);
  y[thread_x()] = sum;
}

__global__ void fast_functions(const float* x, float* y, int terms) {
  float v = x[thread_x()];
  for (int k = 0; k < terms; ++k) v = __sinf(v) + __expf(-v * v);
  y[thread_x()] = v;
}

__global__ void attract(const float4* bodies, float4* forces, int n) {
  const float4 own = bodies[thread_x()];
  float4 force{};
  for (int k = 0; k < n; ++k) {
    const float4 other = bodies[k];
    const float dx = other.x - own.x, dy = other.y - own.y, dz = other.z - own.z;
    const float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 0.01f),
                pull = other.w * inverse * inverse * inverse;
    force = {force.x + dx * pull, force.y + dy * pull, force.z + dz * pull};
  }
  forces[thread_x()] = force;
}

__global__ void potential_tiled(const float2* charges, float* potentials, int n) {
  __shared__ float2 tile[256];
  const float2 own = charges[thread_x()];
  float sum = 0;
  for (int start = 0; start < n; start += 256) {
    tile[threadIdx.x] = charges[start + threadIdx.x];
    __syncthreads();
    for (int k = 0; k < 256; ++k) {
      const float dx = tile[k].x - own.x, dy = tile[k].y - own.y;
      sum += 1 / sqrtf(dx * dx + dy * dy + 0.01f);
    }
    __syncthreads();
  }
  potentials[thread_x()] = sum;
}

__global__ void hash_rounds(unsigned long long* keys, int rounds) {
  unsigned long long key = keys[thread_x()];
  for (int k = 0; k < rounds; ++k) key = (key ^ key >> 31) * 0x9E3779B97F4A7C15 + k;
  keys[thread_x()] = key;
}

// Doubles

__global__ void polynomial(const double* x, double* y, int degree) {
  const double at = x[thread_x()];
  double sum = 0;
  for (int k = 0; k < degree; ++k) sum = sum * at + 0.5;
  y[thread_x()] = sum;
}

__global__ void integrate(double* parts, int steps) {
  const double width = 1.0 / (double(gridDim.x) * blockDim.x * steps);
  double sum = 0;
  for (int k = 0; k < steps; ++k) {
    const double x = (thread_x() * double(steps) + k + 0.5) * width;
    sum += 4 / (1 + x * x);
  }
  parts[thread_x()] = sum * width;
}

__global__ void price_options(const double* spot, const double* years, double* prices) {
  const double s = 50 + 10 * spot[thread_x()], t = 2 + years[thread_x()], spread = 0.3 * sqrt(t);
  const double d = (log(s / 50) + 0.065 * t) / spread;
  prices[thread_x()] = s * normcdf(d) - 50 * exp(-0.02 * t) * normcdf(d - spread);
}

__global__ void double_literals(const float* x, float* y, int steps) {
  float v = x[thread_x()];
  for (int k = 0; k < steps; ++k) v = v * 0.999 + 0.001;
  y[thread_x()] = v;
}

// Divergent loops and unequal blocks

__global__ void mandelbrot(int* counts, int side, int most) {
  const float cx = 3.0f * thread_x() / side - 2, cy = 3.0f * thread_y() / side - 1.5f;
  float x = 0, y = 0;
  int k = 0;
  for (; k < most && x * x + y * y < 4; ++k) {
    const float next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
  }
  counts[thread_y() * side + thread_x()] = k;
}

__global__ void collatz(int* lengths) {
  int steps = 0;
  for (unsigned long long v = thread_x() + 1; v != 1; ++steps) v = v % 2 == 0 ? v / 2 : 3 * v + 1;
  lengths[thread_x()] = steps;
}

__global__ void common_divisor(const unsigned* x, const unsigned* y, unsigned* out) {
  unsigned a = x[thread_x()], b = y[thread_x()];
  while (b != 0) {
    const unsigned rest = a % b;
    a = b;
    b = rest;
  }
  out[thread_x()] = a;
}

__global__ void find_primes(int* is_prime) {
  const int n = thread_x() + 2;
  int d = 2;
  while (d * d <= n && n % d != 0) ++d;
  is_prime[thread_x()] = d * d > n;
}

__global__ void sum_before(const float* x, float* sums) {
  float sum = 0;
  for (int k = 0; k <= thread_x(); ++k) sum += x[k];
  sums[thread_x()] = sum;
}

__global__ void rank_among_later(const float* x, int* ranks, int n) {
  int rank = 0;
  for (int k = blockIdx.x * blockDim.x; k < n; ++k) rank += x[k] < x[thread_x()];
  ranks[thread_x()] = rank;
}

// Local arrays

__global__ void median_of_sixteen(const float* in, float* out, int n) {
  float sorted[16];
  for (int k = 0; k < 16; ++k) {
    const float value = in[k * n + thread_x()];
    int at = k;
    for (; at > 0 && sorted[at - 1] > value; --at) sorted[at] = sorted[at - 1];
    sorted[at] = value;
  }
  out[thread_x()] = sorted[in[thread_x()] > 0 ? 8 : 7];
}

__global__ void commonest(const unsigned* in, int* out, int n, int each) {
  int counts[32] = {};
  for (int k = 0; k < each; ++k) ++counts[in[k * n + thread_x()] % 32];
  int most = 0;
  for (const int count : counts) most = max(most, count);
  out[thread_x()] = most;
}

__global__ void look_up_own_table(const float* x, float* y, int steps) {
  float table[24];
  for (int k = 0; k < 24; ++k) table[k] = x[thread_x()] * k;
  float sum = 0;
  for (int k = 0; k < steps; ++k) sum += table[(k * 7 + blockIdx.x) % 24];
  y[thread_x()] = sum;
}
