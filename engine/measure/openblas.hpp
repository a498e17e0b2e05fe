#pragma once

#include <string>

#include "model/value.hpp"

// The CPU's linear algebra. Matrices are stored row after row.
namespace warpglass {

/// Gives OpenBLAS the best kernels for this CPU, keeps it to the threads that call it, and names the kernels.
/// Call it while no other thread uses OpenBLAS.
std::string prepare_openblas();

/// y = alpha * A * x + beta * y, on the calling thread.
void cpu_gemv(int rows, int columns, double alpha, const double* a, const double* x, double beta, double* y);

/// c = a * b. `size` is that of c, and `depth` the width of a.
void cpu_multiply(const float* a, const float* b, float* c, Size size, Count depth, int threads);

/// The same in double, on the calling thread.
void cpu_multiply(const double* a, const double* b, double* c, Size size, Count depth);

}  // namespace warpglass
