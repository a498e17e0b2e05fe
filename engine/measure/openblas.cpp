#include "measure/openblas.hpp"

#include <algorithm>

#include <cblas.h>
#include <omp.h>

#include "measure/cpu.hpp"
#include "platform/environment.hpp"

// Only a build of OpenBLAS with kernels for many CPUs has these.
extern "C" [[gnu::weak]] void gotoblas_dynamic_quit();
extern "C" [[gnu::weak]] void gotoblas_dynamic_init();

namespace warpglass {
namespace {

/// An OpenBLAS older than the CPU falls back to its kernels for the Pentium 4, several times slower.
void mend_fallback() {
#if defined(__x86_64__)
  if (std::string_view(openblas_get_corename()) != "Prescott" || platform::variable("OPENBLAS_CORETYPE"))
    return;
  if (!__builtin_cpu_supports("avx2") || gotoblas_dynamic_quit == nullptr || gotoblas_dynamic_init == nullptr)
    return;
  const bool wide = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
  platform::set_variable("OPENBLAS_CORETYPE", wide ? "SkylakeX" : "Haswell");
  gotoblas_dynamic_quit();
  gotoblas_dynamic_init();
#endif
}

}  // namespace

std::string prepare_openblas() {
  mend_fallback();
  openblas_set_num_threads(1);
  return openblas_get_corename();
}

void cpu_gemv(int rows, int columns, double alpha, const double* a, const double* x, double beta, double* y) {
  omp_set_num_threads(1);  // an OpenMP build of OpenBLAS goes by the calling thread's setting
  if (beta == 0) std::fill_n(y, rows, 0.0);  // some releases multiply a NaN by that zero
  cblas_dgemv(CblasRowMajor, CblasNoTrans, rows, columns, alpha, a, columns, x, 1, beta, y, 1);
}

void cpu_multiply(const float* a, const float* b, float* c, Size size, Count depth, int threads) {
  const auto width = static_cast<int>(size.width);
  const auto steps = static_cast<int>(depth);
  const auto multiply_rows = [&](Count first, Count last) {
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, static_cast<int>(last - first), width, steps, 1,
                a + first * depth, steps, b, width, 0, c + first * size.width, width);
  };
  openblas_set_num_threads(threads);
  const bool has_the_threads = openblas_get_num_threads() == threads;
  if (has_the_threads) multiply_rows(0, size.height);
  openblas_set_num_threads(1);
  // A serial build of OpenBLAS has one thread, and any build has a limit, so the rows are shared out here.
  if (!has_the_threads) split_among_threads(size.height, threads, multiply_rows);
}

void cpu_multiply(const double* a, const double* b, double* c, Size size, Count depth) {
  const auto width = static_cast<int>(size.width);
  const auto steps = static_cast<int>(depth);
  omp_set_num_threads(1);
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, static_cast<int>(size.height), width, steps, 1, a,
              steps, b, width, 0, c, width);
}

}  // namespace warpglass
