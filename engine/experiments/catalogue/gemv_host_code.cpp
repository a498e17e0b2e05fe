#include "experiments/catalogue/gemv_host_code.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/programs/array_code.hpp"
#include "experiments/programs/recipe.hpp"

namespace warpglass {
namespace {

constexpr const char* task_type =
    R"(// y = alpha * A * x + beta * y, for an A of n by n, stored row after row.
  struct Task {
    int n;
    double *a, *x, *y;$device
  };

  double row_times_x(const Task& t, int row) {
    double sum = 0;
    for (int k = 0; k < t.n; ++k) sum += t.a[size_t(row) * t.n + k] * t.x[k];
    return sum;
  })";

/// One task's arrays, in the program's variable `t`.
struct TaskArrays {
  ArrayCode a;
  ArrayCode x;
  ArrayCode y;

  std::string upload(const std::string& stream = {}) const {
    return lines({a.upload(stream), x.upload(stream), y.upload(stream)});
  }
};

std::string for_each_task(const std::string& body) {
  return body.empty() ? body : lines({"for (Task& t : tasks) {", body, "}"});
}

void add_one_launch(HostCode& code, const KernelCall& call, const TaskArrays& t) {
  const bool resident = t.a.mode == MemoryMode::resident;
  const std::string launches = filled(R"(for (int first = 0; first < task_count; first += most_tasks) {
      const int count = task_count - first < most_tasks ? task_count - first : most_tasks;
      PerTask<const double*> matrices{}, xs{};
      PerTask<double*> ys{};
      PerTask<int> sizes{};
      for (int k = 0; k < count; ++k) {
        const Task& t = tasks[first + k];
        matrices.of[k] = $a;
        xs.of[k] = $x;
        ys.of[k] = $y;
        sizes.of[k] = t.n;
      }
      $kernel<<<dim3($blocks, count), block_threads>>>(matrices, xs, ys, sizes, alpha, beta);
      CHECK(cudaGetLastError());
    })",
                                      {{"a", t.a.device()},
                                       {"x", t.x.device()},
                                       {"y", t.y.device()},
                                       {"kernel", call.name},
                                       {"blocks", std::to_string(call.launch.value().grid.x)}});
  code.steps =
      resident ? launches : lines({for_each_task(t.upload()), launches, for_each_task(t.y.download())});
}

std::string share_out(const std::string& variant) {
  if (variant == "one-stream") return "for (Task& t : tasks) start(t, 0);";
  if (variant == "openmp") {
    return R"(// Each thread takes the next task as it comes free.
      #pragma omp parallel for schedule(dynamic) num_threads(stream_count)
      for (int k = 0; k < task_count; ++k) start(tasks[k], omp_get_thread_num());)";
  }
  return R"(// Each thread is dealt its tasks beforehand.
    std::vector<std::thread> threads;
    for (int s = 0; s < stream_count; ++s) {
      threads.emplace_back([&, s] {
        const int last = task_count * (s + 1) / stream_count;
        for (int k = task_count * s / stream_count; k < last; ++k) start(tasks[k], s);
      });
    }
    for (std::thread& thread : threads) thread.join();)";
}

void add_tasks_on_streams(HostCode& code, const Configuration& point, const TaskArrays& t) {
  const std::string& id = point.variant.id;
  const bool resident = t.a.mode == MemoryMode::resident;
  const HostCode cublas = cublas_call({}, {});
  code.includes = lines({code.includes, cublas.includes, id == "openmp" ? "#include <omp.h>" : "",
                         id == "pthreads" ? "#include <thread>" : ""});
  code.helpers = cublas.helpers + "\n\n" + code.helpers;
  code.flags = cublas.flags + (id == "openmp" ? " -Xcompiler -fopenmp" : "");
  add_streams(code, id == "one-stream" ? 1 : point.integer("threads"));

  std::string start;
  if (!resident) {
    code.constants += '\n' + declare({{"int", "threshold", point.integer("threshold")}});
    start = R"(if (t.n < threshold) {
      // It is too small to be worth a launch.
      for (int i = 0; i < t.n; ++i) t.y[i] = alpha * row_times_x(t, i) + beta * t.y[i];
      return;
    })";
  }
  if (is_unified(t.a.mode)) {
    start += "\n// Only this stream uses these arrays, so the host may go on using the others.";
    for (const ArrayCode& array : {t.a, t.x, t.y})
      start += "\nCHECK(cudaStreamAttachMemAsync(streams[s], " + array.host() + "));";
  }
  code.allocate = lines({code.allocate, R"(cublasHandle_t handles[stream_count];
    for (int s = 0; s < stream_count; ++s) {
      CHECK_CUBLAS(cublasCreate(&handles[s]));
      CHECK_CUBLAS(cublasSetStream(handles[s], streams[s]));
    })"});
  code.release =
      lines({"for (cublasHandle_t handle : handles) CHECK_CUBLAS(cublasDestroy(handle));", code.release});
  code.steps =
      lines({"// Queues a task on stream s, and does not wait for it.",
             "const auto start = [&](Task& t, int s) {", start, resident ? "" : t.upload("streams[s]"),
             "// cuBLAS reads column after column, so it must transpose what it sees.",
             filled("CHECK_CUBLAS(cublasDgemv(handles[s], CUBLAS_OP_T, t.n, t.n, &alpha, $a, t.n, $x, 1, "
                    "&beta, $y, 1));",
                    {{"a", t.a.device()}, {"x", t.x.device()}, {"y", t.y.device()}}),
             resident ? "" : t.y.download("streams[s]"), "};", share_out(id)});
}

}  // namespace

HostCode gemv_host_code(const Configuration& point, const Workload& workload) {
  const MemoryMode mode = memory_of(point);
  const auto* kernels = std::get_if<KernelWork>(&workload.work);
  const auto array = [&](const char* name, const char* count) {
    return ArrayCode{mode, "double", name, count, "t.", kernels == nullptr};
  };
  const TaskArrays t{array("a", "t.n * t.n"), array("x", "t.n"), array("y", "t.n")};
  const Count largest = point.size().elements();
  const auto real = [&](const char* name) {
    return Constant{"double", name, 0, fmt::format("{}", point.real(name))};
  };
  HostCode code{
      .includes = "#include <vector>",
      .helpers = filled(task_type, {{"device", is_unified(mode) ? "" : "\ndouble *d_a, *d_x, *d_y;"}}),
      .constants = declare({{"int", "task_count", point.integer("tasks")},
                            {"int", "smallest", std::min(largest, point.integer("smallest"))},
                            {"int", "largest", largest},
                            real("alpha"),
                            real("beta")}),
      .allocate = "std::vector<Task> tasks(task_count);\n" +
                  for_each_task(lines({"t.n = smallest + rand() % (largest - smallest + 1);", t.a.allocate(),
                                       t.x.allocate(), t.y.allocate()})),
      .fill = for_each_task(lines({R"(for (size_t i = 0; i < size_t(t.n) * t.n; ++i) t.a[i] = small_number();
          for (int i = 0; i < t.n; ++i) t.x[i] = small_number();
          for (int i = 0; i < t.n; ++i) t.y[i] = i % 100;)",
                                   mode == MemoryMode::resident ? t.upload() : ""})),
      .check = for_each_task(
          lines({mode == MemoryMode::resident ? t.y.download() : "", R"(for (int i = 0; i < t.n; ++i) {
          const double right = alpha * row_times_x(t, i) + beta * (i % 100);
          if (!(std::fabs(t.y[i] - right) <= 1e-9 * (1 + std::fabs(right)))) ++wrong;
        })"})),
      .release = for_each_task(lines({t.a.release(), t.x.release(), t.y.release()}))};
  kernels != nullptr ? add_one_launch(code, kernels->calls.front(), t) : add_tasks_on_streams(code, point, t);
  return code;
}

}  // namespace warpglass
