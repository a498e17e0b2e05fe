#include <cusparse.h>

#include "cuda/toolkit/toolkit.hpp"

/// Calls cuSPARSE, and throws an error that names the call.
#define CHECKED_SPARSE(function, ...) \
  check_status(WARPGLASS_SYMBOL(library_, function)(__VA_ARGS__), #function)

namespace warpglass::cuda {
namespace {

class SparseProduct {
 public:
  SparseProduct(const CsrMatrix& a, float* x, float* y, cudaStream_t stream) {
    cusparseHandle_t handle = nullptr;
    CHECKED_SPARSE(cusparseCreate, &handle);
    handle_.reset(handle, WARPGLASS_SYMBOL(library_, cusparseDestroy));
    CHECKED_SPARSE(cusparseSetStream, handle, stream);

    cusparseSpMatDescr_t matrix = nullptr;
    CHECKED_SPARSE(cusparseCreateCsr, &matrix, a.size.height, a.size.width, a.nonzeros, a.starts, a.columns,
                   a.values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F);
    matrix_.reset(matrix, WARPGLASS_SYMBOL(library_, cusparseDestroySpMat));
    x_ = vector_of(x, a.size.width);
    y_ = vector_of(y, a.size.height);

    std::size_t bytes = 0;
    call(WARPGLASS_SYMBOL(library_, cusparseSpMV_bufferSize), &bytes, "cusparseSpMV_bufferSize");
    void* buffer = nullptr;
    check(cudaMalloc(&buffer, bytes), "cudaMalloc");
    buffer_.reset(buffer, cudaFree);
    // The analysis came with CUDA 12.4. It takes the same arguments as the product.
    if (auto* analyse = library_.find<decltype(cusparseSpMV)>("cusparseSpMV_preprocess"))
      call(analyse, buffer, "cusparseSpMV_preprocess");
  }

  void operator()() const { call(multiply_, buffer_.get(), "cusparseSpMV"); }

 private:
  std::shared_ptr<cusparseDnVecDescr> vector_of(float* values, Count count) const {
    cusparseDnVecDescr_t vector = nullptr;
    CHECKED_SPARSE(cusparseCreateDnVec, &vector, count, values, CUDA_R_32F);
    return {vector, WARPGLASS_SYMBOL(library_, cusparseDestroyDnVec)};
  }

  void call(auto* function, auto* last_argument, const char* name) const {
    const float one = 1;
    const float zero = 0;
    check_status(function(handle_.get(), CUSPARSE_OPERATION_NON_TRANSPOSE, &one, matrix_.get(), x_.get(),
                          &zero, y_.get(), CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, last_argument),
                 name);
  }

  void check_status(cusparseStatus_t status, const char* name) const {
    if (status == CUSPARSE_STATUS_SUCCESS) return;
    check(cudaGetLastError(), name);
    throw Error(
        say("cusparse-error", "{call} failed: {description}.",
            {{"call", name}, {"description", WARPGLASS_SYMBOL(library_, cusparseGetErrorString)(status)}}));
  }

  platform::Library library_ =
      load_toolkit_library("libcusparse.so." + std::to_string(CUSPARSE_VER_MAJOR), "cuSPARSE");
  decltype(cusparseSpMV)* multiply_ = WARPGLASS_SYMBOL(library_, cusparseSpMV);
  std::shared_ptr<cusparseContext> handle_;
  std::shared_ptr<cusparseSpMatDescr> matrix_;
  std::shared_ptr<cusparseDnVecDescr> x_;
  std::shared_ptr<cusparseDnVecDescr> y_;
  std::shared_ptr<void> buffer_;
};

}  // namespace

std::function<void()> prepare_cusparse_spmv(const CsrMatrix& a, float* x, float* y, cudaStream_t stream) {
  return SparseProduct(a, x, y, stream);
}

}  // namespace warpglass::cuda
