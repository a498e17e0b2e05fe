#include <cublas_v2.h>

#include "cuda/error.hpp"
#include "cuda/toolkit/toolkit.hpp"
#include "platform/library.hpp"

namespace warpglass::cuda {
namespace {

class Cublas final : public Blas {
 public:
  explicit Cublas(cudaStream_t stream) {
    cublasHandle_t handle = nullptr;
    check_status(create_(&handle), "cublasCreate");
    handle_.reset(handle);
    check_status(set_stream_(handle, stream), "cublasSetStream");
  }

  void add(const float* a, const float* b, float* c, Size size) override { geam(sgeam_, a, b, c, size); }
  void add(const double* a, const double* b, double* c, Size size) override { geam(dgeam_, a, b, c, size); }

  void transpose(const float* in, float* out, Size size) override {
    const float one = 1;
    const float zero = 0;
    check_status(sgeam_(handle_.get(), CUBLAS_OP_T, CUBLAS_OP_N, size.height, size.width, &one, in,
                        size.width, &zero, out, size.height, out, size.height),
                 "cublasSgeam");
  }

  void multiply(const float* a, const float* b, float* c, Size size, Count depth) override {
    // cuBLAS sees the transposes, and that of c is b's times a's. Its default mode uses no TF32.
    const float one = 1;
    const float zero = 0;
    check_status(sgemm_(handle_.get(), CUBLAS_OP_N, CUBLAS_OP_N, size.width, size.height, depth, &one, b,
                        size.width, a, depth, &zero, c, size.width),
                 "cublasSgemm");
  }

  void multiply_bf16(const std::uint16_t* a, const std::uint16_t* b, float* c, Size size,
                     Count depth) override {
    const float one = 1;
    const float zero = 0;
    check_status(gemm_(handle_.get(), CUBLAS_OP_T, CUBLAS_OP_N, size.width, size.height, depth, &one, b,
                       CUDA_R_16BF, depth, a, CUDA_R_16BF, depth, &zero, c, CUDA_R_32F, size.width,
                       CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
                 "cublasGemmEx");
  }

  void gemv(int n, double alpha, const double* a, const double* x, double beta, double* y) override {
    // cuBLAS reads column after column, so it sees the transpose of A, and must transpose that back.
    check_status(dgemv_(handle_.get(), CUBLAS_OP_T, n, n, &alpha, a, n, x, 1, &beta, y, 1), "cublasDgemv");
  }

  void gemv_grouped(const std::vector<int>& n, const double* const* a, const double* const* x,
                    double* const* y) override {
    // Spelled out, since headers before 12.5 lack it. There is no grouped GEMV, so x is a matrix of one
    // column.
    using Grouped = cublasStatus_t(cublasHandle_t, const cublasOperation_t*, const cublasOperation_t*,
                                   const int*, const int*, const int*, const double*, const double* const*,
                                   const int*, const double* const*, const int*, const double*,
                                   double* const*, const int*, int, const int*);
    auto* grouped = required_symbol<Grouped>(library_, "cublasDgemmGroupedBatched");
    const std::vector transposed(n.size(), CUBLAS_OP_T);
    const std::vector plain(n.size(), CUBLAS_OP_N);
    const std::vector ones(n.size(), 1);
    const std::vector alphas(n.size(), 1.0);
    const std::vector betas(n.size(), 0.0);
    check_status(grouped(handle_.get(), transposed.data(), plain.data(), n.data(), ones.data(), n.data(),
                         alphas.data(), a, n.data(), x, n.data(), betas.data(), y, n.data(),
                         static_cast<int>(n.size()), ones.data()),
                 "cublasDgemmGroupedBatched");
  }

 private:
  template <class T>
  void geam(auto* function, const T* a, const T* b, T* c, Size size) {
    const T one = 1;
    const Count pitch = size.width;
    check_status(function(handle_.get(), CUBLAS_OP_N, CUBLAS_OP_N, size.width, size.height, &one, a, pitch,
                          &one, b, pitch, c, pitch),
                 "cublas<t>geam");
  }

  void check_status(cublasStatus_t status, const char* call) const {
    if (status == CUBLAS_STATUS_SUCCESS) return;
    check(cudaGetLastError(), call);
    throw Error(say("cublas-error", "{call} failed: {description}.",
                    {{"call", call}, {"description", describe_(status)}}));
  }

  platform::Library library_ =
      load_toolkit_library("libcublas.so." + std::to_string(CUBLAS_VER_MAJOR), "cuBLAS");
  decltype(cublasCreate_v2)* create_ = WARPGLASS_SYMBOL(library_, cublasCreate_v2);
  decltype(cublasSetStream_v2)* set_stream_ = WARPGLASS_SYMBOL(library_, cublasSetStream_v2);
  decltype(cublasGetStatusString)* describe_ = WARPGLASS_SYMBOL(library_, cublasGetStatusString);
  decltype(cublasSgeam_64)* sgeam_ = WARPGLASS_SYMBOL(library_, cublasSgeam_64);
  decltype(cublasDgeam_64)* dgeam_ = WARPGLASS_SYMBOL(library_, cublasDgeam_64);
  decltype(cublasSgemm_v2_64)* sgemm_ = WARPGLASS_SYMBOL(library_, cublasSgemm_v2_64);
  decltype(cublasGemmEx_64)* gemm_ = WARPGLASS_SYMBOL(library_, cublasGemmEx_64);
  decltype(cublasDgemv_v2)* dgemv_ = WARPGLASS_SYMBOL(library_, cublasDgemv_v2);
  std::unique_ptr<cublasContext, decltype(cublasDestroy_v2)*> handle_{
      nullptr, WARPGLASS_SYMBOL(library_, cublasDestroy_v2)};
};

}  // namespace

std::unique_ptr<Blas> create_cublas(cudaStream_t stream) {
  return std::make_unique<Cublas>(stream);
}

}  // namespace warpglass::cuda
