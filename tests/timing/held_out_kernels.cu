// Kernels that were written once the timing model was finished. Nothing in it may be fitted to their times.
// held_out.json has their launches.

__device__ int global_x() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}
__device__ int global_y() {
  return blockIdx.y * blockDim.y + threadIdx.y;
}

// Streams

__global__ void relu_in_place(float* x, int n) {
  for (int i = global_x(); i < n; i += gridDim.x * blockDim.x) x[i] = fmaxf(x[i], 0);
}

__global__ void multiply_complex(const float2* a, const float2* b, float2* c) {
  const float2 p = a[global_x()], q = b[global_x()];
  c[global_x()] = {p.x * q.x - p.y * q.y, p.x * q.y + p.y * q.x};
}

__global__ void split_channels(const unsigned char* rgb, unsigned char* planes, int n) {
  const int i = global_x();
  for (int channel = 0; channel < 3; ++channel) planes[channel * n + i] = rgb[3 * i + channel];
}

__global__ void adam_step(float* weights, const float* slopes, float* means, float* squares) {
  const int i = global_x();
  const float mean = means[i] = 0.9f * means[i] + 0.1f * slopes[i];
  const float square = squares[i] = 0.99f * fabsf(squares[i]) + 0.01f * slopes[i] * slopes[i];
  weights[i] -= 0.001f * mean / (sqrtf(square) + 1e-8f);
}

__global__ void add_bias(float* x, const float* bias, int width, int n) {
  const int i = global_x();
  if (i < n) x[i] += bias[i % width];
}

__global__ void outer_product(const float* u, const float* v, float* out, int side) {
  out[global_y() * side + global_x()] = u[global_y()] * v[global_x()];
}

// Stencils and pictures

__global__ void find_edges(const unsigned char* in, unsigned char* out, int side) {
  const int x = global_x(), y = global_y();
  if (x < 1 || y < 1 || x >= side - 1 || y >= side - 1) return;
  const unsigned char* at = in + y * side + x;
  const int across = at[1 - side] + 2 * at[1] + at[1 + side] - at[-1 - side] - 2 * at[-1] - at[side - 1];
  const int down = at[side - 1] + 2 * at[side] + at[side + 1] - at[-1 - side] - 2 * at[-side] - at[1 - side];
  out[y * side + x] = min(abs(across) + abs(down), 255);
}

__global__ void wave_step(const double* before, const double* now, double* next, int side) {
  const int x = global_x(), y = global_y(), i = y * side + x;
  if (x < 1 || y < 1 || x >= side - 1 || y >= side - 1) return;
  next[i] =
      2 * now[i] - before[i] + 0.2 * (now[i - 1] + now[i + 1] + now[i - side] + now[i + side] - 4 * now[i]);
}

__global__ void pool_largest(const float* in, float* out, int side) {
  const float* at = in + 4 * global_y() * side + 2 * global_x();
  out[global_y() * side + global_x()] = fmaxf(fmaxf(at[0], at[1]), fmaxf(at[2 * side], at[2 * side + 1]));
}

__global__ void filter_signal(const float* in, const float* taps, float* out, int count) {
  float sum = 0;
  for (int k = 0; k < count; ++k) sum += taps[k] * in[global_x() + k];
  out[global_x()] = sum;
}

__global__ void rotate_picture(const float* in, float* out, int side) {
  const int half = side / 2;
  const float x = global_x() - half, y = global_y() - half;
  const int column = 0.8f * x - 0.6f * y + half, row = 0.6f * x + 0.8f * y + half;
  const bool is_inside = column >= 0 && row >= 0 && column < side && row < side;
  out[global_y() * side + global_x()] = is_inside ? in[row * side + column] : 0;
}

// Gathers

__global__ void look_up_rows(const float* table, const unsigned* tokens, float* out, unsigned rows) {
  out[global_x()] = table[tokens[blockIdx.x] % rows * blockDim.x + threadIdx.x];
}

__global__ void reverse_bits(const float* in, float* out, int bits) {
  out[global_x()] = in[__brev(global_x()) >> (32 - bits)];
}

__global__ void average_neighbours(const float* ranks, const unsigned* links, float* out, unsigned n) {
  float sum = 0;
  for (int k = 0; k < 8; ++k) sum += ranks[links[k * n + global_x()] % n];
  out[global_x()] = sum / 8;
}

__global__ void relax_paths(float* lengths, int side, int via) {
  const int i = global_y() * side + global_x();
  lengths[i] = fminf(lengths[i], lengths[global_y() * side + via] + lengths[via * side + global_x()]);
}

// Atomics and sums

__global__ void count_letters(const unsigned char* text, int* counts, int n) {
  __shared__ int own[256];
  own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = global_x(); i < n; i += gridDim.x * blockDim.x) atomicAdd(&own[text[i]], 1);
  __syncthreads();
  atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);
}

__global__ void deposit(const float* charges, const unsigned* cells, float* field, unsigned count) {
  atomicAdd(&field[cells[global_x()] % count], charges[global_x()]);
}

__global__ void squared_length(const float* x, float* total) {
  float sum = x[global_x()] * x[global_x()];
  for (int half = 16; half > 0; half /= 2) sum += __shfl_down_sync(0xFFFFFFFF, sum, half);
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
}

__global__ void smallest_of_block(const double* x, double* out) {
  extern __shared__ double least[];
  const int t = threadIdx.x;
  least[t] = fmin(x[2 * blockIdx.x * blockDim.x + t], x[(2 * blockIdx.x + 1) * blockDim.x + t]);
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    __syncthreads();
    if (t < half) least[t] = fmin(least[t], least[t + half]);
  }
  if (t == 0) out[blockIdx.x] = least[0];
}

__global__ void count_positive(const float* x, int* counts) {
  const int count = __syncthreads_count(x[global_x()] > 0);
  if (threadIdx.x == 0) counts[blockIdx.x] = count;
}

// Shared memory

__global__ void small_products(const float* a, const float* b, float* c) {
  __shared__ float left[16][16], right[16][16];
  const int x = threadIdx.x, y = threadIdx.y, i = 256 * blockIdx.x + 16 * y + x;
  left[y][x] = a[i];
  right[y][x] = b[i];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 16; ++k) sum += left[y][k] * right[k][x];
  c[i] = sum;
}

__global__ void sum_tile_rows(const float* in, float* out, int rounds) {
  __shared__ float tile[128][32];
  for (int k = 0; k < 32; ++k) tile[threadIdx.x][k] = in[k * gridDim.x * 128 + global_x()];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < rounds; ++k) sum += tile[(threadIdx.x + k) % 128][k % 32];
  out[global_x()] = sum;
}

__global__ void sort_by_swaps(float* x) {
  __shared__ float row[256];
  const int t = threadIdx.x;
  for (int k = t; k < 256; k += 128) row[k] = x[256 * blockIdx.x + k];
  for (int round = 0; round < 256; ++round) {
    __syncthreads();
    const int at = 2 * t + round % 2;
    if (at < 255 && row[at] > row[at + 1]) {
      const float larger = row[at];
      row[at] = row[at + 1];
      row[at + 1] = larger;
    }
  }
  __syncthreads();
  for (int k = t; k < 256; k += 128) x[256 * blockIdx.x + k] = row[k];
}

// Arithmetic

__global__ void logistic_map(float* x, int steps) {
  float v = 0.5f + 0.4f * x[global_x()];
  for (int k = 0; k < steps; ++k) v = 3.7f * v * (1 - v);
  x[global_x()] = v;
}

__global__ void swing(double* angles, int steps) {
  double angle = angles[global_x()], speed = 0;
  for (int k = 0; k < steps; ++k) {
    speed -= 0.01 * sin(angle);
    angle += 0.01 * speed;
  }
  angles[global_x()] = angle;
}

__global__ void gelu(float* x) {
  const float v = x[global_x()];
  x[global_x()] = 0.5f * v * (1 + tanhf(0.79788f * (v + 0.044715f * v * v * v)));
}

__global__ void raise_modulo(const unsigned* bases, unsigned* out, unsigned exponent, unsigned modulus) {
  unsigned long long base = bases[global_x()] % modulus, power = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) power = power * base % modulus;
    base = base * base % modulus;
  }
  out[global_x()] = power;
}

__global__ void slow_fourier(const float* signal, float* strengths, int n) {
  float real = 0, imaginary = 0;
  for (int k = 0; k < n; ++k) {
    const float angle = 6.2831853f * (global_x() * k % n) / n;
    real += signal[k] * __cosf(angle);
    imaginary -= signal[k] * __sinf(angle);
  }
  strengths[global_x()] = real * real + imaginary * imaginary;
}

// Divergence and local arrays

__global__ void walk_until_out(const unsigned* seeds, int* steps, int edge) {
  unsigned state = seeds[global_x()];
  int at = 0, count = 0;
  for (; abs(at) < edge && count < 4000; ++count) {
    state = state * 1664525 + 1013904223;
    at += state >> 31 ? 1 : -1;
  }
  steps[global_x()] = count;
}

__global__ void one_of_four_ways(const unsigned* kinds, float* x) {
  float v = x[global_x()];
  switch (kinds[global_x()] % 4) {
    case 0:
      v = expf(v) - logf(2 + v);
      break;
    case 1:
      v = sinf(v) * cosf(v);
      break;
    case 2:
      v = powf(2 + v, 1.7f);
      break;
    default:
      v = atanf(v) / (2 + v);
  }
  x[global_x()] = v;
}

__global__ void shuffle_cards(const unsigned* seeds, int* tops) {
  int cards[52];
  for (int k = 0; k < 52; ++k) cards[k] = k;
  unsigned state = seeds[global_x()];
  for (int k = 51; k > 0; --k) {
    state = state * 1664525 + 1013904223;
    const int other = (state >> 8) % (k + 1), card = cards[other];
    cards[other] = cards[k];
    cards[k] = card;
  }
  tops[global_x()] = cards[state % 52];
}

__global__ void running_sums(const float* in, float* out, int width) {
  float sum = 0;
  for (int k = 0; k < width; ++k) out[global_x() * width + k] = sum += in[global_x() * width + k];
}
