#pragma once

#include "experiments/catalogue/sparse_matrix.hpp"
#include "experiments/programs/recipe.hpp"

namespace warpglass {

/// The program makes a matrix like `a`, and stores it in the variant's format.
HostCode spmv_host_code(const Configuration& point, const Workload& workload, const SparseMatrix& a);

}  // namespace warpglass
