// The commonest functions of cuBLAS, by way of OpenBLAS. Matrices are stored column after column.
#include <cblas.h>
#include <cublas_v2.h>

#include "runtime/copies.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

struct BlasHandle {
  cudaStream_t stream = nullptr;
  cublasPointerMode_t pointer_mode = CUBLAS_POINTER_MODE_HOST;
};

BlasHandle& blas_state(cublasHandle_t handle) {
  return *reinterpret_cast<BlasHandle*>(handle);
}

/// Checks the operands of one function, and gives their numbers.
class BlasWork {
 public:
  BlasWork(Gpu& gpu, const Call& call, const BlasHandle& handle)
      : work_(gpu, call, handle.stream), handle_(handle) {}

  enum class Part { input, output, both };

  template <class T>
  T* matrix(T* start, int rows, int columns, int leading, Part part = Part::input) {
    require(rows >= 0 && columns >= 0 && leading >= std::max(rows, 1),
            "A size is negative, or a leading dimension is less than the rows of its matrix. cuBLAS stores "
            "matrices column after column.");
    const Rows bytes{start, rows * sizeof(T), static_cast<std::size_t>(columns), leading * sizeof(T)};
    std::byte* data = nullptr;
    if (part != Part::output) data = work_.use_on_device(bytes, Operation::load);
    if (part != Part::output) work_.expect_written(bytes);
    if (part != Part::input) data = work_.use_on_device(bytes, Operation::store);
    if (part != Part::input) work_.mark_written(bytes);
    return reinterpret_cast<T*>(data);
  }

  /// Of a matrix that has these rows and columns once it is transposed, if it is.
  template <class T>
  const T* operand(const T* start, cublasOperation_t how, int rows, int columns, int leading) {
    return how == CUBLAS_OP_N ? matrix(start, rows, columns, leading) : matrix(start, columns, rows, leading);
  }

  template <class T>
  T* vector(T* start, int length, int step, Part part = Part::input) {
    return matrix(start, 1, std::max(length, 0), std::abs(step), part);
  }

  /// A factor or a result, which lies where the handle's pointer mode says.
  template <class T>
  T& scalar(T* pointer) {
    if (handle_.pointer_mode == CUBLAS_POINTER_MODE_DEVICE)
      return *matrix(pointer, 1, 1, 1, std::is_const_v<T> ? Part::input : Part::output);
    waits_ = waits_ || !std::is_const_v<T>;
    return result_at(pointer);
  }

  /// What beta multiplies need not hold numbers if that is 0.
  static Part part_with(double beta) { return beta == 0 ? Part::output : Part::both; }

  /// Returns whether the host waits for a result.
  bool finish() {
    work_.submit_unpredicted(flops, in_double);
    return waits_;
  }

  double flops = 0;  ///< where they may take longer than its bytes do
  bool in_double = false;

 private:
  StreamWork work_;
  const BlasHandle& handle_;
  bool waits_ = false;
};

using Part = BlasWork::Part;

cublasStatus_t blas_status(cudaError_t error) {
  if (error == cudaSuccess) return CUBLAS_STATUS_SUCCESS;
  return error == cudaErrorInvalidValue ? CUBLAS_STATUS_INVALID_VALUE : CUBLAS_STATUS_EXECUTION_FAILED;
}

cublasStatus_t serve_blas(const char* function, cublasHandle_t handle,
                          const std::function<void(BlasWork&)>& compute) {
  return blas_status(serve(function, [&](Gpu& gpu, Call& call) {
    require(handle != nullptr, "Its handle is null. Call cublasCreate first.");
    bool waits = false;
    {
      BlasWork work(gpu, call, blas_state(handle));
      compute(work);
      waits = work.finish();
    }
    if (waits) gpu.wait_for(gpu.streams.end_of(blas_state(handle).stream));
  }));
}

CBLAS_TRANSPOSE transposition(cublasOperation_t how) {
  return how == CUBLAS_OP_N ? CblasNoTrans : CblasTrans;
}

template <class T>
void gemv(BlasWork& work, auto compute, cublasOperation_t how, int m, int n, const T* alpha, const T* a,
          int lda, const T* x, int incx, const T* beta, T* y, int incy) {
  const bool is_plain = how == CUBLAS_OP_N;
  const T factor = work.scalar(beta);
  const T* numbers = work.matrix(a, m, n, lda);
  const T* input = work.vector(x, is_plain ? n : m, incx);
  compute(CblasColMajor, transposition(how), m, n, work.scalar(alpha), numbers, lda, input, incx, factor,
          work.vector(y, is_plain ? m : n, incy, BlasWork::part_with(factor)), incy);
}

template <class T>
void gemm(BlasWork& work, auto compute, cublasOperation_t how_a, cublasOperation_t how_b, int m, int n, int k,
          const T* alpha, const T* a, int lda, const T* b, int ldb, const T* beta, T* c, int ldc) {
  const T factor = work.scalar(beta);
  work.flops = 2.0 * m * n * k;
  work.in_double = std::is_same_v<T, double>;
  const T* left = work.operand(a, how_a, m, k, lda);
  const T* right = work.operand(b, how_b, k, n, ldb);
  compute(CblasColMajor, transposition(how_a), transposition(how_b), m, n, k, work.scalar(alpha), left, lda,
          right, ldb, factor, work.matrix(c, m, n, ldc, BlasWork::part_with(factor)), ldc);
}

/// Column by column, since either operand may be C itself.
template <class T>
void geam(BlasWork& work, auto add_scaled, cublasOperation_t how_a, cublasOperation_t how_b, int m, int n,
          const T* alpha, const T* a, int lda, const T* beta, const T* b, int ldb, T* c, int ldc) {
  const T first = work.scalar(alpha);
  const T second = work.scalar(beta);
  const T* left = first != 0 ? work.operand(a, how_a, m, n, lda) : nullptr;
  const T* right = second != 0 ? work.operand(b, how_b, m, n, ldb) : nullptr;
  T* result = work.matrix(c, m, n, ldc, Part::output);
  for (Count column = 0; column < n; ++column) {
    std::vector<T> sum(m);
    const auto add = [&](T factor, const T* numbers, cublasOperation_t how, int leading) {
      const bool is_plain = how == CUBLAS_OP_N;
      if (numbers != nullptr)
        add_scaled(m, factor, numbers + column * (is_plain ? leading : 1), is_plain ? 1 : leading, sum.data(),
                   1);
    };
    add(first, left, how_a, lda);
    add(second, right, how_b, ldb);
    std::ranges::copy(sum, result + column * ldc);
  }
}

cublasStatus_t copy_columns(const char* function, int rows, int columns, int element_bytes, const void* from,
                            int from_leading, void* to, int to_leading, cudaMemcpyKind kind) {
  return blas_status(serve(function, [&](Gpu& gpu, Call& call) {
    const auto laid_out = [&](const void* start, int leading) {
      const auto bytes = static_cast<std::size_t>(element_bytes);
      return Rows{start, rows * bytes, static_cast<std::size_t>(columns), leading * bytes};
    };
    copy_bytes(gpu, call, {laid_out(to, to_leading), laid_out(from, from_leading), kind});
  }));
}

}  // namespace

extern "C" {

cublasStatus_t cublasCreate(cublasHandle_t* handle) {
  return blas_status(serve("cublasCreate", [&](Gpu&, Call&) {
    result_at(handle) = reinterpret_cast<cublasHandle_t>(new BlasHandle);
  }));
}

cublasStatus_t cublasDestroy(cublasHandle_t handle) {
  delete reinterpret_cast<BlasHandle*>(handle);
  return blas_status(serve("cublasDestroy", [](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.end_of_all()); }));
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t stream) {
  return blas_status(answer("cublasSetStream", [&](Gpu&, Call&) { blas_state(handle).stream = stream; }));
}

cublasStatus_t cublasSetPointerMode(cublasHandle_t handle, cublasPointerMode_t mode) {
  return blas_status(
      answer("cublasSetPointerMode", [&](Gpu&, Call&) { blas_state(handle).pointer_mode = mode; }));
}

/// It only allows less precise arithmetic.
cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t) {
  return CUBLAS_STATUS_SUCCESS;
}

const char* cublasGetStatusName(cublasStatus_t status) {
  if (status == CUBLAS_STATUS_SUCCESS) return "CUBLAS_STATUS_SUCCESS";
  return status == CUBLAS_STATUS_INVALID_VALUE ? "CUBLAS_STATUS_INVALID_VALUE"
                                               : "CUBLAS_STATUS_EXECUTION_FAILED";
}

const char* cublasGetStatusString(cublasStatus_t status) {
  return cublasGetStatusName(status);
}

cublasStatus_t cublasSetVector(int n, int element_bytes, const void* from, int from_step, void* to,
                               int to_step) {
  return copy_columns(__func__, 1, n, element_bytes, from, from_step, to, to_step, cudaMemcpyHostToDevice);
}

cublasStatus_t cublasGetVector(int n, int element_bytes, const void* from, int from_step, void* to,
                               int to_step) {
  return copy_columns(__func__, 1, n, element_bytes, from, from_step, to, to_step, cudaMemcpyDeviceToHost);
}

cublasStatus_t cublasSetMatrix(int rows, int columns, int element_bytes, const void* from, int from_leading,
                               void* to, int to_leading) {
  return copy_columns(__func__, rows, columns, element_bytes, from, from_leading, to, to_leading,
                      cudaMemcpyHostToDevice);
}

cublasStatus_t cublasGetMatrix(int rows, int columns, int element_bytes, const void* from, int from_leading,
                               void* to, int to_leading) {
  return copy_columns(__func__, rows, columns, element_bytes, from, from_leading, to, to_leading,
                      cudaMemcpyDeviceToHost);
}

cublasStatus_t cublasSaxpy(cublasHandle_t handle, int n, const float* alpha, const float* x, int incx,
                           float* y, int incy) {
  return serve_blas("cublasSaxpy", handle, [&](BlasWork& work) {
    cblas_saxpy(n, work.scalar(alpha), work.vector(x, n, incx), incx, work.vector(y, n, incy, Part::both),
                incy);
  });
}

cublasStatus_t cublasDaxpy(cublasHandle_t handle, int n, const double* alpha, const double* x, int incx,
                           double* y, int incy) {
  return serve_blas("cublasDaxpy", handle, [&](BlasWork& work) {
    cblas_daxpy(n, work.scalar(alpha), work.vector(x, n, incx), incx, work.vector(y, n, incy, Part::both),
                incy);
  });
}

cublasStatus_t cublasSscal(cublasHandle_t handle, int n, const float* alpha, float* x, int incx) {
  return serve_blas("cublasSscal", handle, [&](BlasWork& work) {
    cblas_sscal(n, work.scalar(alpha), work.vector(x, n, incx, Part::both), incx);
  });
}

cublasStatus_t cublasDscal(cublasHandle_t handle, int n, const double* alpha, double* x, int incx) {
  return serve_blas("cublasDscal", handle, [&](BlasWork& work) {
    cblas_dscal(n, work.scalar(alpha), work.vector(x, n, incx, Part::both), incx);
  });
}

cublasStatus_t cublasSdot(cublasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
                          float* result) {
  return serve_blas("cublasSdot", handle, [&](BlasWork& work) {
    work.scalar(result) = cblas_sdot(n, work.vector(x, n, incx), incx, work.vector(y, n, incy), incy);
  });
}

cublasStatus_t cublasDdot(cublasHandle_t handle, int n, const double* x, int incx, const double* y, int incy,
                          double* result) {
  return serve_blas("cublasDdot", handle, [&](BlasWork& work) {
    work.scalar(result) = cblas_ddot(n, work.vector(x, n, incx), incx, work.vector(y, n, incy), incy);
  });
}

cublasStatus_t cublasSnrm2(cublasHandle_t handle, int n, const float* x, int incx, float* result) {
  return serve_blas("cublasSnrm2", handle, [&](BlasWork& work) {
    work.scalar(result) = cblas_snrm2(n, work.vector(x, n, incx), incx);
  });
}

cublasStatus_t cublasDnrm2(cublasHandle_t handle, int n, const double* x, int incx, double* result) {
  return serve_blas("cublasDnrm2", handle, [&](BlasWork& work) {
    work.scalar(result) = cblas_dnrm2(n, work.vector(x, n, incx), incx);
  });
}

cublasStatus_t cublasSgemv(cublasHandle_t handle, cublasOperation_t how, int m, int n, const float* alpha,
                           const float* a, int lda, const float* x, int incx, const float* beta, float* y,
                           int incy) {
  return serve_blas("cublasSgemv", handle, [&](BlasWork& work) {
    gemv(work, cblas_sgemv, how, m, n, alpha, a, lda, x, incx, beta, y, incy);
  });
}

cublasStatus_t cublasDgemv(cublasHandle_t handle, cublasOperation_t how, int m, int n, const double* alpha,
                           const double* a, int lda, const double* x, int incx, const double* beta, double* y,
                           int incy) {
  return serve_blas("cublasDgemv", handle, [&](BlasWork& work) {
    gemv(work, cblas_dgemv, how, m, n, alpha, a, lda, x, incx, beta, y, incy);
  });
}

cublasStatus_t cublasSgemm(cublasHandle_t handle, cublasOperation_t how_a, cublasOperation_t how_b, int m,
                           int n, int k, const float* alpha, const float* a, int lda, const float* b, int ldb,
                           const float* beta, float* c, int ldc) {
  return serve_blas("cublasSgemm", handle, [&](BlasWork& work) {
    gemm(work, cblas_sgemm, how_a, how_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  });
}

cublasStatus_t cublasDgemm(cublasHandle_t handle, cublasOperation_t how_a, cublasOperation_t how_b, int m,
                           int n, int k, const double* alpha, const double* a, int lda, const double* b,
                           int ldb, const double* beta, double* c, int ldc) {
  return serve_blas("cublasDgemm", handle, [&](BlasWork& work) {
    gemm(work, cblas_dgemm, how_a, how_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  });
}

cublasStatus_t cublasSgeam(cublasHandle_t handle, cublasOperation_t how_a, cublasOperation_t how_b, int m,
                           int n, const float* alpha, const float* a, int lda, const float* beta,
                           const float* b, int ldb, float* c, int ldc) {
  return serve_blas("cublasSgeam", handle, [&](BlasWork& work) {
    geam(work, cblas_saxpy, how_a, how_b, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
  });
}

cublasStatus_t cublasDgeam(cublasHandle_t handle, cublasOperation_t how_a, cublasOperation_t how_b, int m,
                           int n, const double* alpha, const double* a, int lda, const double* beta,
                           const double* b, int ldb, double* c, int ldc) {
  return serve_blas("cublasDgeam", handle, [&](BlasWork& work) {
    geam(work, cblas_daxpy, how_a, how_b, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
  });
}

}  // extern "C"
