// Correct programs give the right results under exec, and get no finding.
#include "tests/runtime/workspace.hpp"

namespace {

constexpr const char* runtime_cases = R"(
#include <thread>
__global__ void add(int* data, int amount) { data[threadIdx.x] += amount; }

__global__ void add_row_number(char* rows, size_t pitch) {
  ((int*)(rows + blockIdx.x * pitch))[threadIdx.x] += 10 * blockIdx.x;
}
CASE(copies_2d) {
  int in[2][3] = {{1, 2, 3}, {4, 5, 6}}, out[2][4] = {};
  char* rows;
  size_t pitch;
  OK(cudaMallocPitch(&rows, &pitch, 12, 2));
  OK(cudaMemcpy2D(rows, pitch, in, 12, 12, 2, cudaMemcpyHostToDevice));
  add_row_number<<<2, 3>>>(rows, pitch);
  OK(cudaMemset2D(rows, pitch, 0, 4, 2));
  OK(cudaMemcpy2D(out, 16, rows, pitch, 12, 2, cudaMemcpyDeviceToHost));
  for (auto& row : out) printf("%d %d %d %d ", row[0], row[1], row[2], row[3]);
}

__constant__ int factors[2];
__device__ int product = 5;
__global__ void multiply() { product *= factors[0] * factors[1]; }
CASE(symbols) {
  int values[2] = {2, 3}, result, *address;
  OK(cudaMemcpyToSymbol(factors, values, sizeof values));
  multiply<<<1, 1>>>();
  OK(cudaMemcpyFromSymbol(&result, product, sizeof result));
  OK(cudaGetSymbolAddress((void**)&address, product));
  printf("%d ", result);
  show(address);
}

__managed__ int counter = 4;
__global__ void count() { atomicAdd(&counter, 1); }
CASE(managed_variable) {
  counter += 6;
  count<<<2, 16>>>();
  OK(cudaDeviceSynchronize());
  printf("%d ", counter);
}

CASE(mapped_memory) {
  int *host, *device;
  OK(cudaHostAlloc(&host, sizeof(int), cudaHostAllocMapped));
  OK(cudaHostGetDevicePointer(&device, host, 0));
  *host = 3;
  add<<<1, 1>>>(device, 4);
  OK(cudaDeviceSynchronize());
  printf("%d ", *host);
  OK(cudaFreeHost(host));
}

CASE(events) {
  int* data = managed<int>(32);
  cudaEvent_t before, after;
  OK(cudaEventCreate(&before));
  OK(cudaEventCreate(&after));
  OK(cudaEventRecord(before));
  add<<<1, 32>>>(data, 2);
  OK(cudaEventRecord(after));
  OK(cudaEventSynchronize(after));
  float predicted = 0;
  OK(cudaEventElapsedTime(&predicted, before, after));
  printf("%d %d ", data[31], predicted > 0);
}

CASE(host_threads) {
  int results[4];
  std::thread threads[4];
  for (int i = 0; i < 4; ++i) {
    threads[i] = std::thread([i, &results] {
      int* data = zeros<int>(1);
      cudaStream_t stream;
      OK(cudaStreamCreate(&stream));
      for (int step = 0; step < 10; ++step) add<<<1, 1, 0, stream>>>(data, i);
      OK(cudaMemcpyAsync(results + i, data, sizeof(int), cudaMemcpyDeviceToHost, stream));
      OK(cudaStreamSynchronize(stream));
      OK(cudaFree(data));
    });
  }
  for (int i = 0; i < 4; ++i) threads[i].join(), printf("%d ", results[i]);
}

CASE(occupancy) {
  cudaDeviceProp card;
  int blocks, grid, block;
  OK(cudaGetDeviceProperties(&card, 0));
  OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, add, 256, 0));
  OK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, add));
  printf("%d %d %d %d ", card.multiProcessorCount, blocks, grid, block);
}

__global__ void spin(int* waited) {
  const long long start = clock64();
  while (clock64() - start < 100000) {}
  *waited = clock64() - start >= 100000;
}
CASE(clock_spin) {
  int* waited = zeros<int>(1);
  spin<<<1, 1>>>(waited);
  show(waited);
}

__global__ void allocate(int** lists) {
  int* own = lists[threadIdx.x] = (int*)malloc(4 * sizeof(int));
  for (int i = 0; i < 4; ++i) own[i] = threadIdx.x;
}
__global__ void add_up_and_free(int** lists, int* sum) {
  for (int i = 0; i < 4; ++i) atomicAdd(sum, lists[threadIdx.x][i]);
  free(lists[threadIdx.x]);
}
CASE(device_heap) {
  int **lists = zeros<int*>(40), *sum = zeros<int>(1);
  allocate<<<1, 40>>>(lists);
  add_up_and_free<<<1, 40>>>(lists, sum);
  show(sum);
}

__device__ int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
__global__ void fibs(int* out) { out[threadIdx.x] = fib(threadIdx.x); }
CASE(recursion) {
  int* out = zeros<int>(13);
  fibs<<<1, 13>>>(out);
  for (int i : {1, 7, 12}) show(out + i);
}

__device__ __noinline__ int pong(int n);
__device__ __noinline__ int ping(int n) { return n == 0 ? 0 : 2 * pong(n - 1) + n; }
__device__ __noinline__ int pong(int n) { return n == 0 ? 1 : 3 * ping(n - 1) - n; }
__global__ void rally(int* out) { out[threadIdx.x] = ping(threadIdx.x); }
CASE(mutual_recursion) {
  int* out = zeros<int>(6);
  rally<<<1, 6>>>(out);
  for (int i : {1, 3, 5}) show(out + i);
}

__device__ __noinline__ int nest(int depth, const int* outer) {
  int own[4];
  for (int i = 0; i < 4; ++i) own[i] = outer[i] + i;
  if (depth == 0) return own[3];
  const int inner = nest(depth - 1, own);
  return inner + own[depth % 4];
}
__global__ void nests(int* out) {
  int first[4] = {};
  out[threadIdx.x] = nest(threadIdx.x, first);
}
CASE(recursion_with_an_array) {
  int* out = zeros<int>(4);
  nests<<<1, 4>>>(out);
  for (int i : {0, 1, 2, 3}) show(out + i);
}
)";

constexpr const char* header_cases = R"(
#include <cooperative_groups.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>
#include <mma.h>
#include <type_traits>
using namespace nvcuda;

__global__ void reverse(int* data) {
  const auto grid = cooperative_groups::this_grid();
  const int rank = grid.thread_rank();
  data[rank] = rank;
  grid.sync();
  const int opposite = data[grid.size() - 1 - rank];
  grid.sync();
  data[rank] = opposite;
}
CASE(grid_sync) {
  int* data = zeros<int>(256);
  void* arguments[] = {&data};
  OK(cudaLaunchCooperativeKernel((void*)reverse, 4, 64, arguments));
  for (int i : {0, 100, 255}) show(data + i);
}

template <class T> __global__ void add_squares(T* sum, float x) { atomicAdd(sum, T(x) * T(x) + T(0.25f)); }
template <class T> void add_atomically() {
  T* sums = managed<T>(2);
  add_squares<<<2, 16>>>(sums + 1, 1.5f);
  OK(cudaDeviceSynchronize());
  printf("%g %g ", float(sums[0]), float(sums[1]));
}
CASE(half_atomics) { add_atomically<__half>(); }
CASE(bfloat16_atomics) { add_atomically<__nv_bfloat16>(); }

template <class T, class A, class B>
__global__ void multiply(const T* a, const T* b, float* c, wmma::layout_t layout) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, T, A> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, T, B> right;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::load_matrix_sync(left, a, 16);
  wmma::load_matrix_sync(right, b, 16);
  wmma::fill_fragment(sum, 1.0f);
  wmma::mma_sync(sum, left, right, sum);
  wmma::store_matrix_sync(c, sum, 16, layout);
}
template <class Layout> int at(int row, int column) {
  return std::is_same<Layout, wmma::row_major>::value ? 16 * row + column : 16 * column + row;
}
template <class T, class A, class B> void count_right_products(wmma::layout_t layout_of_a) {
  T *a = managed<T>(256), *b = managed<T>(256);
  float* c = managed<float>(256);
  for (int i = 0; i < 256; ++i) a[i] = T(float(i % 7 - 3)), b[i] = T(float(i % 11 - 5));
  multiply<T, A, B><<<1, 32>>>(a, b, c, layout_of_a);
  OK(cudaDeviceSynchronize());
  int right = 0;
  for (int i = 0; i < 256; ++i) {
    float sum = 1;
    for (int k = 0; k < 16; ++k) sum += float(a[at<A>(i / 16, k)]) * float(b[at<B>(k, i % 16)]);
    right += c[at<A>(i / 16, i % 16)] == sum;
  }
  printf("%d ", right);
}
template <class T> void multiply_in_both_layouts() {
  count_right_products<T, wmma::row_major, wmma::col_major>(wmma::mem_row_major);
  count_right_products<T, wmma::col_major, wmma::row_major>(wmma::mem_col_major);
}
CASE(half_wmma) { multiply_in_both_layouts<__half>(); }
CASE(bfloat16_wmma) { multiply_in_both_layouts<__nv_bfloat16>(); }

__global__ void stage(const int* in, int* out) {
  __shared__ int tile[64];
  __pipeline_memcpy_async(tile + threadIdx.x, in + threadIdx.x, sizeof(int));
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __syncthreads();
  out[threadIdx.x] = tile[63 - threadIdx.x];
}
CASE(asynchronous_copy) {
  int *in = managed<int>(64), *out = zeros<int>(64);
  for (int i = 0; i < 64; ++i) in[i] = i;
  stage<<<1, 64>>>(in, out);
  for (int i : {0, 60}) show(out + i);
}
)";

constexpr const char* library_cases = R"(
#include <cublas_v2.h>
#include <curand.h>
const float one = 1, two = 2, zero = 0;
float* upload(std::initializer_list<float> values) {
  float* data = zeros<float>(values.size());
  OK(cublasSetVector(values.size(), sizeof(float), values.begin(), 1, data, 1));
  return data;
}
CASE(cublas_vectors) {
  cublasHandle_t blas;
  OK(cublasCreate(&blas));
  float *x = upload({3, 4}), *y = upload({1, 2}), dot, norm;
  OK(cublasSaxpy(blas, 2, &two, x, 1, y, 1));
  OK(cublasSscal(blas, 2, &two, y, 1));
  OK(cublasSdot(blas, 2, x, 1, y, 1, &dot));
  OK(cublasSnrm2(blas, 2, x, 1, &norm));
  show(y), show(y + 1), printf("%g %g ", dot, norm);
  OK(cublasDestroy(blas));
}
CASE(cublas_matrices) {
  cublasHandle_t blas;
  OK(cublasCreate(&blas));
  float *a = upload({1, 2, 3, 4}), *b = upload({5, 6, 7, 8}), *c = zeros<float>(10);
  OK(cublasSgeam(blas, CUBLAS_OP_T, CUBLAS_OP_N, 2, 2, &two, a, 2, &one, b, 2, c, 2));
  OK(cublasSgemv(blas, CUBLAS_OP_N, 2, 2, &one, a, 2, b, 1, &zero, c + 4, 1));
  OK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 2, &one, a, 2, b, 2, &zero, c + 6, 2));
  for (int i = 0; i < 10; ++i) show(c + i);
}
CASE(curand_moments) {
  const int n = 100000;
  float* values = managed<float>(n);
  curandGenerator_t generator;
  OK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  OK(curandSetPseudoRandomGeneratorSeed(generator, 7));
  for (bool normal : {false, true}) {
    OK(normal ? curandGenerateNormal(generator, values, n, 5, 2) : curandGenerateUniform(generator, values, n));
    OK(cudaDeviceSynchronize());
    double mean = 0, square = 0;
    for (int i = 0; i < n; ++i) mean += values[i] / n, square += values[i] * values[i] / n;
    printf("%.1f %.1f ", mean, sqrt(square - mean * mean));
  }
  OK(curandDestroyGenerator(generator));
}
)";

constexpr const char* thrust_program = R"(#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> shuffled(10000);
  for (int i = 0; i < 10000; ++i) shuffled[i] = i * 37 % 10000;
  thrust::device_vector<int> values(shuffled.begin(), shuffled.end());
  thrust::sort(values.begin(), values.end());
  printf("%d %d ", int(values[1234]), thrust::reduce(values.begin(), values.end()));
  thrust::inclusive_scan(values.begin(), values.end(), values.begin());
  printf("%d ", int(values[9000]));
}
)";

}  // namespace

class ExecFeaturesTest : public QObject {
  Q_OBJECT

  Workspace workspace_;

 private slots:
  void initTestCase() {
    SKIP_WITHOUT_TOOLKIT(workspace_);
    workspace_.write_cases("runtime.cu", runtime_cases);
    workspace_.write_cases("headers.cu", header_cases);
    workspace_.write_cases("libraries.cu", library_cases);
  }

  void a_correct_program_gives_its_result_data() {
    QTest::addColumn<QString>("file");
    QTest::addColumn<QByteArray>("output");
    const auto row = [](const char* file, const char* name, const QByteArray& output) {
      QTest::newRow(name) << file << output + ' ';
    };
    row("runtime.cu", "copies_2d", "0 2 3 0 0 15 16 0");
    row("runtime.cu", "symbols", "30 30");
    row("runtime.cu", "managed_variable", "42");
    row("runtime.cu", "mapped_memory", "7");
    row("runtime.cu", "events", "2 1");
    row("runtime.cu", "host_threads", "0 10 20 30");
    row("runtime.cu", "occupancy", "132 8 264 1024");
    row("runtime.cu", "clock_spin", "1");
    row("runtime.cu", "device_heap", "3120");
    row("runtime.cu", "recursion", "1 13 144");
    row("runtime.cu", "mutual_recursion", "3 17 99");
    row("runtime.cu", "recursion_with_an_array", "3 7 13 22");
    row("headers.cu", "grid_sync", "255 155 0");
    row("headers.cu", "half_atomics", "0 80");
    row("headers.cu", "bfloat16_atomics", "0 80");
    row("headers.cu", "half_wmma", "256 256");
    row("headers.cu", "bfloat16_wmma", "256 256");
    row("headers.cu", "asynchronous_copy", "63 3");
    row("libraries.cu", "cublas_vectors", "14 20 122 5");
    row("libraries.cu", "cublas_matrices", "7 12 11 16 23 34 26 38 30 44");
    row("libraries.cu", "curand_moments", "0.5 0.3 5.0 2.0");
  }

  void a_correct_program_gives_its_result() {
    QFETCH(QString, file);
    QFETCH(QByteArray, output);
    const Execution run = workspace_.exec(file + " --gpu h100 -- " + QTest::currentDataTag());
    VERIFY_CLEAN(run, output);
  }

  void thrust_runs_and_its_insides_stay_out_of_the_report() {
    workspace_.write("thrust.cu", thrust_program);
    const Execution run = workspace_.exec("thrust.cu");
    VERIFY_CLEAN(run, "1234 49995000 40504500 ");
    QCOMPARE(run.list("launches"), QJsonArray());
    QCOMPARE(run.remarks("advice"), QStringList());
  }
};

QTEST_GUILESS_MAIN(ExecFeaturesTest)
#include "exec_features_test.moc"
