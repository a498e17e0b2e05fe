#include "experiments/catalogue/spmv_host_code.hpp"

namespace warpglass {
namespace {

HostCode cusparse_call() {
  const Blanks product{{"product",
                        "handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &one, matrix, in, &zero, out, CUDA_R_32F, "
                        "CUSPARSE_SPMV_ALG_DEFAULT"}};
  return {.includes = "#include <cusparse.h>",
          .flags = " -lcusparse",
          .helpers = R"(void check_cusparse(cusparseStatus_t status, int line) {
              if (status == CUSPARSE_STATUS_SUCCESS) return;
              std::fprintf(stderr, "Line %d: %s\n", line, cusparseGetErrorString(status));
              std::exit(1);
            }
            #define CHECK_CUSPARSE(call) check_cusparse(call, __LINE__))",
          .allocate = filled(R"(cusparseHandle_t handle;
              cusparseSpMatDescr_t matrix;
              cusparseDnVecDescr_t in, out;
              CHECK_CUSPARSE(cusparseCreate(&handle));
              CHECK_CUSPARSE(cusparseCreateCsr(&matrix, n, width, nonzeros, @starts, @columns, @values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
              CHECK_CUSPARSE(cusparseCreateDnVec(&in, width, @x, CUDA_R_32F));
              CHECK_CUSPARSE(cusparseCreateDnVec(&out, n, @y, CUDA_R_32F));
              const float one = 1, zero = 0;
              size_t scratch_bytes = 0;
              CHECK_CUSPARSE(cusparseSpMV_bufferSize($product, &scratch_bytes));
              void* scratch = nullptr;
              CHECK(cudaMalloc(&scratch, scratch_bytes));)",
                             product),
          .steps = filled("CHECK_CUSPARSE(cusparseSpMV($product, scratch));", product),
          .release = R"(CHECK(cudaFree(scratch));
              CHECK_CUSPARSE(cusparseDestroyDnVec(in));
              CHECK_CUSPARSE(cusparseDestroyDnVec(out));
              CHECK_CUSPARSE(cusparseDestroySpMat(matrix));
              CHECK_CUSPARSE(cusparseDestroy(handle));)"};
}

/// Two functions that say where a row starts, and in which column its nonzero j lies.
std::string matrix_shape(const std::string& pattern) {
  const Blanks starts{
      {"banded", "int(1LL * nonzeros * row / n)"},
      {"uniform", "row % n == 0 ? row / n * nonzeros : int((row + std::sin(row) / 2) * nonzeros / n)"},
      {"power-law", "int(nonzeros * std::sqrt(1.0 * row / n))"}};
  return filled(
      R"(const auto start = [=](int row) { return $start; };
      const auto column = [=](int row, int j) {
        const int length = start(row + 1) - start(row);
        $column
      };)",
      {{"start", starts.at(pattern)},
       {"column",
        pattern == "banded"
            ? "return max(min(row - length / 2, width - length), 0) + j;"
            : "return width / length * j + int(2654435761U * (start(row) + j) % (width / length));"}});
}

}  // namespace

HostCode spmv_host_code(const Configuration& point, const Workload& workload, const SparseMatrix& a) {
  const std::string& id = point.variant.id;
  const bool is_ell = id == "ell";
  const Blanks format{{"place", is_ell ? "size_t(j) * n + row" : "start(row) + j"},
                      {"row", id == "coo" ? "\nrows[k] = row;" : ""}};
  Recipe recipe{
      .constants = {{"int", "nonzeros", a.nonzeros()}, {"int", "n", a.rows()}, {"int", "width", a.columns()}},
      .counts = {id == "coo" ? "nonzeros" : "(n + 1)", "nonzeros", "nonzeros", "width", "n", "(blocks + 1)"},
      .extents = {id == "coo" ? "nonzeros" : (id == "csr-warp" ? "size_t(32) * n" : "n")},
      .check = filled(R"(for (int row = 0; row < n; ++row) {
            double right = 0;
            for (int j = 0; j < start(row + 1) - start(row); ++j) right += values[$place] * x[column(row, j)];
            if (y[row] != right) ++wrong;
          })",
                      format),
      .fill = filled(R"(for (int i = 0; i < width; ++i) x[i] = small_number();
          for (int row = 0; row < n; ++row) {
            y[row] = 0;
            for (int j = 0; j < start(row + 1) - start(row); ++j) {
              const size_t k = $place;$row
              columns[k] = column(row, j);
              values[k] = small_number();
            }
          })",
                     format)};
  if (is_ell) {
    recipe.constants.push_back({"int", "longest", a.longest()});
    recipe.constants.push_back({"size_t", "slots", 0, "size_t(n) * longest"});
    recipe.counts = {"slots", "slots", "width", "n"};
    recipe.fill.insert(0, "for (size_t k = 0; k < slots; ++k) {\ncolumns[k] = -1;\nvalues[k] = 0;\n}\n");
  } else if (id != "coo") {
    recipe.fill += "\nfor (int row = 0; row <= n; ++row) starts[row] = start(row);";
  }
  if (id == "tuned") {
    recipe.constants.push_back(
        {"int", "blocks", workload.arrays.back().count - 1, "(nonzeros + share - 1) / share"});
    recipe.fill += R"(
        for (int b = 0, row = 0; b <= blocks; ++b) {
          while (row < n && (b == blocks || starts[row] < b * share)) ++row;
          first_rows[b] = row;
        })";
  }
  if (point.variant.role == Role::library) recipe.own_call = cusparse_call();
  HostCode code = usual_host_code(point, workload, recipe);
  code.constants = lines({code.constants, "// The matrix has n rows and `width` columns.",
                          matrix_shape(point.choice("inputs"))});
  return code;
}

}  // namespace warpglass
