#include <cmath>

#include "experiments/catalogue/common.hpp"
#include "experiments/catalogue/sparse_matrix.hpp"
#include "experiments/catalogue/spmv_host_code.hpp"
#include "measure/cpu.hpp"

namespace warpglass {
namespace {

constexpr Count block_share = 2048;  // the nonzeros of a block of the tuned kernel

/// The matrix in each format, with x and y.
class Formats {
 public:
  explicit Formats(const Configuration& point)
      : a(pattern_of(point.choice("inputs")), point.size().elements(), point.integer("length"), point.seed),
        x_(point.seed, 2) {}

  std::vector<Array> csr() const {
    return {input<int>("starts", a.rows() + 1, [a = a](Count row) { return static_cast<int>(a.start(row)); }),
            columns(), values(), x(), y()};
  }

  std::vector<Array> coo() const {
    Array cleared = input<float>("y", a.rows(), [](Count) { return 0.0F; });
    cleared.expect = y().expect;
    return {{"rows", Element::i32, a.nonzeros(), std::bind_front(&SparseMatrix::write_rows, a), {}},
            columns(),
            values(),
            x(),
            cleared};
  }

  std::vector<Array> ell() const {
    const Count slots = a.rows() * a.longest();
    if (8 * slots > Count{1} << 30 && slots > 4 * a.nonzeros()) {
      throw Refusal(say("ell-too-large",
                        "ELL would pad every row to {longest} nonzeros, and so take {bytes:bytes} for a "
                        "matrix of {needed:bytes}.",
                        {{"longest", a.longest()}, {"bytes", 8 * slots}, {"needed", 8 * a.nonzeros()}})
                        .about("inputs"));
    }
    const auto column = [a = a](Count slot) {
      const Count row = slot % a.rows();
      const Count length = a.start(row + 1) - a.start(row);
      return slot / a.rows() < length ? static_cast<int>(a.column(row, slot / a.rows(), length)) : -1;
    };
    const auto value = [a = a](Count slot) {
      const Count nonzero = a.start(slot % a.rows()) + slot / a.rows();
      return nonzero < a.start(slot % a.rows() + 1) ? a.value(nonzero) : 0.0F;
    };
    return {input<int>("columns", slots, column), input<float>("values", slots, value), x(), y()};
  }

  /// For each block of the tuned kernel, and one more. Like cuSPARSE's analysis, it is made once and not
  /// timed.
  Array first_rows(Count blocks) const {
    return input<int>("first_rows", blocks + 1, [a = a, blocks](Count block) {
      return static_cast<int>(block == blocks ? a.rows()
                                              : (block == 0 ? 0 : a.row_of(block * block_share - 1) + 1));
    });
  }

  const SparseMatrix a;

 private:
  static SparseMatrix::Pattern pattern_of(const std::string& id) {
    using enum SparseMatrix::Pattern;
    return id == "banded" ? banded : (id == "uniform" ? uniform : power_law);
  }

  Array columns() const {
    return {"columns", Element::i32, a.nonzeros(), std::bind_front(&SparseMatrix::write_columns, a), {}};
  }
  Array values() const {
    return input<float>("values", a.nonzeros(), [a = a](Count k) { return a.value(k); });
  }
  Array x() const {
    return input<float>("x", a.columns(), [x = x_](Count i) { return x.real<float>(i); });
  }
  Array y() const {
    return output<float>("y", a.rows(), [a = a, x = x_](Count row) {
      const Count first = a.start(row);
      const Count length = a.start(row + 1) - first;
      double sum = 0;
      for (Count j = 0; j < length; ++j)
        sum += double{a.value(first + j)} * x.real<float>(a.column(row, j, length));
      return Expected{sum, 0x1p-21 * static_cast<double>(length)};
    });
  }

  Random x_;
};

/// Each thread takes whole rows, and about as many nonzeros as the others.
CpuWork cpu_work(const SparseMatrix& a, int threads) {
  return {[=](Pointers on) {
    const int* starts = on.at<int>(0);
    const auto first_row = [&](int thread) {
      return thread == threads
                 ? a.rows()
                 : std::lower_bound(starts, starts + a.rows(), a.nonzeros() * thread / threads) - starts;
    };
    on_threads(threads, [&](int thread) {
      const int* columns = on.at<int>(1);
      const float* values = on.at<float>(2);
      const float* x = on.at<float>(3);
      const Count last = first_row(thread + 1);
      for (Count row = first_row(thread); row < last; ++row) {
        float sum = 0;
#pragma omp simd reduction(+ : sum)
        for (int k = starts[row]; k < starts[row + 1]; ++k) sum += values[k] * x[columns[k]];
        on.at<float>(4)[row] = sum;
      }
    });
  }};
}

/// The first call, which is never timed, has cuSPARSE analyse the matrix.
LibraryWork cusparse_work(const SparseMatrix& a) {
  return {[a, multiply = std::function<void()>()](cuda::Gpu& gpu, Pointers on) mutable {
    if (!multiply) {
      multiply = gpu.api().prepare_spmv(
          {{a.columns(), a.rows()}, a.nonzeros(), on.at<int>(0), on.at<int>(1), on.at<float>(2)},
          on.at<float>(3), on.at<float>(4), gpu.stream());
    }
    multiply();
  }};
}

void describe_kernel(Workload& workload, const Configuration& point, const Formats& formats) {
  const std::string& id = point.variant.id;
  const SparseMatrix& a = formats.a;
  const auto number = [](Count count) { return Argument::value(static_cast<int>(count)); };
  std::vector<Argument> arguments;
  for (std::size_t i = 0; i < workload.arrays.size(); ++i) arguments.push_back(Argument::pointer(i));
  arguments.push_back(number(id == "coo" || id == "tuned" ? a.nonzeros() : a.rows()));
  if (id == "tuned") {
    const Count blocks = ceil_div(a.nonzeros(), block_share);
    const Argument first_rows = Argument::pointer(5);
    const Argument carries = Argument::pointer(6);
    workload.arrays.push_back(formats.first_rows(blocks));
    workload.scratch = {4 * blocks};
    arguments.insert(arguments.end(), {first_rows, carries});
    workload.work =
        KernelWork{{point.call_of(point.variant.kernel, arguments, {{blocks}, {256}}),
                    point.call_of("add_carries", {Argument::pointer(4), first_rows, carries, number(blocks)},
                                  {{ceil_div(blocks, 256)}, {256}})}};
    return;
  }
  if (id == "ell") arguments.push_back(number(a.longest()));
  if (id == "coo") refuse_atomics_over_bus(point, a.nonzeros());
  if (id == "csr-warp") check_whole_warps(point);
  workload.coverage = {.items = {id == "coo" ? a.nonzeros() : a.rows() * (id == "csr-warp" ? warp_size : 1)}};
  workload.work = KernelWork{{point.call(arguments)}};
}

Workload workload(const Configuration& point) {
  const Formats formats(point);
  const SparseMatrix& a = formats.a;
  const std::string& id = point.variant.id;
  // The bytes are CSR's, so that every format's rate is of the same work.
  Workload described{.arrays = id == "coo" ? formats.coo() : (id == "ell" ? formats.ell() : formats.csr()),
                     .bytes = 8 * a.nonzeros() + 8 * a.rows() + 4 * a.columns(),
                     .flops = 2 * a.nonzeros()};
  if (point.variant.role == Role::baseline) {
    described.work = cpu_work(a, point.cpu_threads);
  } else if (point.variant.role == Role::library) {
    described.work = cusparse_work(a);
  } else {
    describe_kernel(described, point, formats);
  }
  return described;
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  return spmv_host_code(point, workload, Formats(point).a);
}

}  // namespace

Experiment spmv() {
  const std::string file = "spmv.cu";
  const std::vector<std::string> rivals{"tuned", "cusparse"};
  return {{.id = "spmv",
           .title = "Sparse matrix",
           .section = "Patterns",
           .summary = "y = A · x, where A is nearly all zeros. The format that wins depends on the matrix.",
           .unit = "nonzeros",
           // The formats index with an int.
           .parameters =
               {at_most(1 << 30, size_parameter(ParameterKind::length, "16M", "Nonzeros in the matrix")),
                block_parameter("256"), grid_parameter(),
                count_parameter("length", "Row length", "Nonzeros in a row, on average", "16", 1, 4096),
                choice_parameter("inputs", "Matrix", "Where the nonzeros lie, and how long the rows are",
                                 {{"banded", "banded"}, {"uniform", "uniform"}, {"power-law", "power-law"}}),
                memory_parameter("resident"), cache_parameter()},
           .variants = {labelled(cpu_serial(), "CSR"),
                        labelled(cpu_parallel(), "CSR"),
                        rung("coo", "COO with atomics", file, "spmv_coo"),
                        rung("csr-thread", "CSR, a thread a row", file, "spmv_csr_thread", "coo"),
                        rung("csr-warp", "CSR, a warp a row", file, "spmv_csr_warp", "csr-thread"),
                        rung("ell", "ELL", file, "spmv_ell", "csr-thread"),
                        tuned_rung("tuned/spmv.cu", "spmv_balanced", "csr-warp"),
                        {.id = "cusparse", .label = "cuSPARSE", .role = Role::library}},
           .presets = {{"default", "Banded", {}},
                       {"classic", "Classic tutorial", {{"size", "1M"}, {"inputs", "uniform"}}},
                       {"long-rows", "Long rows", {{"length", "512"}}},
                       {"uniform", "Uniform", {{"inputs", "uniform"}}},
                       {"power-law", "Power-law", {{"inputs", "power-law"}}},
                       {"race", "50 million, banded", {{"size", "50000000"}}, rivals},
                       {"race-power-law",
                        "50 million, power-law",
                        {{"size", "50000000"}, {"inputs", "power-law"}},
                        rivals}},
           .sweep = {"length", "2..2048:*4", {"coo", "csr-thread", "csr-warp", "ell", "tuned"}},
           .contrast = {"csr-thread", "ell"},
           .mapped = {"csr-thread"},
           .main_variants = {"coo", "csr-thread", "csr-warp", "ell"}},
          workload,
          host_code,
          Recorded::presets};
}

}  // namespace warpglass
