#include <algorithm>
#include <cmath>
#include <numeric>

#include "experiments/catalogue/common.hpp"
#include "experiments/catalogue/gemv_host_code.hpp"
#include "measure/cpu.hpp"
#include "measure/openblas.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

/// y = alpha * A * x + beta * y, for A of n by n.
struct Gemv {
  std::size_t number;
  int n;
  double alpha;
  double beta;

  std::size_t a() const { return 3 * number; }
  std::size_t x() const { return 3 * number + 1; }
  std::size_t y() const { return 3 * number + 2; }
};

std::vector<Gemv> list_products(const Configuration& point) {
  const Count largest = point.size().elements();
  const Count smallest = std::min(largest, point.integer("smallest"));
  const Count count = point.integer("tasks");
  const Random random(point.seed, -1);
  const auto the_largest = static_cast<Count>(random.bits(-1) % count);
  std::vector<Gemv> products;
  for (Count i = 0; i < count; ++i) {
    const Count n =
        i == the_largest ? largest : smallest + static_cast<Count>(random.bits(i) % (largest - smallest + 1));
    products.push_back({products.size(), static_cast<int>(n), point.real("alpha"), point.real("beta")});
  }
  return products;
}

void add_arrays(std::vector<Array>& arrays, const Gemv& gemv, Count seed) {
  const auto values = [&](std::size_t array) {
    return [random = Random(seed, static_cast<Count>(array))](Count i) { return random.real<double>(i); };
  };
  const auto a = values(gemv.a());
  const auto x = values(gemv.x());
  const auto y = values(gemv.y());
  const auto expected = [=](Count row) {
    double sum = 0;
    double size = 0;
#pragma omp simd reduction(+ : sum, size)
    for (Count column = 0; column < gemv.n; ++column) {
      const double term = a(row * gemv.n + column) * x(column);
      sum += term;
      size += std::abs(term);
    }
    // In any order, n terms round by at most n half-ulps of their total size; so does this reference.
    const double bound = std::abs(gemv.alpha) * size + std::abs(gemv.beta);
    return Expected{gemv.alpha * sum + gemv.beta * y(row), (gemv.n + 4) * 0x1p-52 * bound};
  };
  const std::string suffix = std::to_string(gemv.number);
  arrays.push_back(input<double>('A' + suffix, Count{gemv.n} * gemv.n, a));
  arrays.push_back(input<double>('x' + suffix, gemv.n, x));
  // With beta = 0, y starts as NaN, which must not reach the result.
  arrays.push_back(gemv.beta == 0 ? output<double>('y' + suffix, gemv.n, expected)
                                  : expecting(input<double>('y' + suffix, gemv.n, y), expected));
}

/// On the host, it does the rows [first, last).
Task make_task(const Gemv& gemv, Count first, Count last, Count threshold) {
  return {"task " + std::to_string(gemv.number) + ", n = " + std::to_string(gemv.n),
          {gemv.a(), gemv.x(), gemv.y()},
          gemv.n < threshold,
          [=](Pointers on) {
            cpu_gemv(static_cast<int>(last - first), gemv.n, gemv.alpha,
                     on.at<double>(gemv.a()) + first * gemv.n, on.at<double>(gemv.x()), gemv.beta,
                     on.at<double>(gemv.y()) + first);
          },
          [=](cuda::Blas& blas, Pointers on) {
            blas.gemv(gemv.n, gemv.alpha, on.at<double>(gemv.a()), on.at<double>(gemv.x()), gemv.beta,
                      on.at<double>(gemv.y()));
          }};
}

TaskWork task_work(const Configuration& point, const std::vector<Gemv>& products) {
  const bool on_cpu = point.variant.role == Role::baseline;
  TaskWork work{.threads = on_cpu ? point.cpu_threads : static_cast<int>(point.integer("threads"))};
  if (point.variant.id == "one-stream") work.threads = 1;
  if (point.variant.id == "pthreads") work.schedule = TaskWork::Schedule::fixed;
  // With fewer tasks than cores, the CPU shares out the rows of each.
  const Count parts = on_cpu ? ceil_div(work.threads, std::ssize(products)) : 1;
  for (const auto& gemv : products) {
    for (Count part = 0; part < parts; ++part) {
      const auto [first, last] = even_share(gemv.n, parts, part);
      if (first < last) work.tasks.push_back(make_task(gemv, first, last, point.integer("threshold")));
    }
  }
  return work;
}

KernelWork tuned_work(const Configuration& point, std::vector<Gemv> products, Count bytes) {
  constexpr std::size_t most_tasks = 64;  // as in the kernel
  constexpr Count block = 256;
  // The largest go first, so that small ones fill the GPU at the end.
  std::ranges::stable_sort(products, std::greater(), &Gemv::n);
  const Count rows = std::accumulate(products.begin(), products.end(), Count{0},
                                     [](Count sum, const Gemv& gemv) { return sum + gemv.n; });
  // Many short rows fill the GPU with two warps each; long or few rows take a whole block.
  const Count row_threads =
      products.front().n <= 512 || (products.front().n <= 2048 && rows > 4096) ? 64 : block;
  const bool streaming = row_threads == 64 || bytes < Count{512} << 20;
  const std::string shape =
      std::string("<").append(std::to_string(row_threads)) + (streaming ? ", true>" : ", false>");

  KernelWork work;
  for (std::size_t first = 0; first < products.size(); first += most_tasks) {
    const auto batch = std::span(products).subspan(first, std::min(most_tasks, products.size() - first));
    std::vector<Argument> arguments(3, Argument::pointers({}, most_tasks));
    std::array<int, most_tasks> sizes{};
    for (const Gemv& gemv : batch) {
      sizes.at(arguments[0].arrays.size()) = gemv.n;
      arguments[0].arrays.push_back(gemv.a());
      arguments[1].arrays.push_back(gemv.x());
      arguments[2].arrays.push_back(gemv.y());
    }
    arguments.insert(arguments.end(), {Argument::value(sizes), Argument::value(batch[0].alpha),
                                       Argument::value(batch[0].beta)});
    work.calls.push_back(point.call(arguments, shape));
    work.calls.back().launch = {{ceil_div(batch[0].n, block / row_threads), std::ssize(batch)}, {block}};
  }
  return work;
}

Workload workload(const Configuration& point) {
  const auto products = list_products(point);
  Workload described;
  for (const auto& gemv : products) {
    add_arrays(described.arrays, gemv, point.seed);
    const Count n = gemv.n;
    described.bytes += Count{sizeof(double)} * (n * n + (gemv.beta == 0 ? 2 : 3) * n);
    described.flops += 2 * n * n;
  }
  if (point.variant.id == "tuned") {
    described.work = tuned_work(point, products, described.bytes);
  } else {
    described.work = task_work(point, products);
  }
  return described;
}

ParameterSpec factor(const char* id, const char* label, const char* help, const char* initial) {
  return advanced({id, label, help, ParameterKind::real, initial, -1'000'000, 1'000'000});
}

}  // namespace

Experiment gemv_streams() {
  constexpr Count most_rows = 1 << 18;
  constexpr auto integer = ParameterKind::integer;
  return {
      {.id = "gemv-streams",
       .title = "Tasks on streams",
       .section = "Host and device",
       .summary =
           "Matrix-vector products of many sizes, shared among host threads, each with its own stream.",
       .unit = "rows in the largest task",
       .parameters = {{"size", "Size", "Rows and columns of the largest task", ParameterKind::length, "1000",
                       1, most_rows},
                      memory_parameter("managed"),
                      {"tasks", "Tasks", "How many products there are", integer, "40", 1, 1024},
                      {"threads", "Threads", "Host threads, each with a stream", integer, "4", 1, 64},
                      {"threshold", "Threshold", "A task smaller than this runs on the host", integer, "100",
                       0, most_rows + 1},
                      advanced({"smallest", "Smallest", "Sizes are random, from this up", integer, "64", 1,
                                most_rows}),
                      factor("alpha", "Alpha", "The factor of A * x", "1"),
                      factor("beta", "Beta", "The factor of the old y", "0"),
                      cache_parameter()},
       .variants = {cpu_serial(),
                    cpu_parallel(),
                    {.id = "one-stream", .label = "One stream"},
                    {.id = "openmp", .label = "OpenMP, dynamic"},
                    {.id = "pthreads", .label = "Pthreads, static"},
                    {"tuned", "Tuned, one launch", Role::tuned, "", "tuned/gemv.cu", "gemv_batch"}},
       .presets = {{"default", "Default", {}},
                   {"classic", "Classic tutorial", {}},
                   {"resident", "Already on the GPU", {{"memory", "resident"}}},
                   {"few", "Few, uneven tasks", {{"size", "3000"}, {"tasks", "10"}, {"memory", "pinned"}}}},
       .sweep = {"size", "128..2048", {"cpu-serial", "cpu-parallel", "openmp", "tuned"}},
       .usual =
           {{"size", "256,512,2048"}, {"tasks", "1,10,100"}, {"threads", "1,2,8"}, {"threshold", "0,500"}},
       .main_variants = {"cpu-parallel", "one-stream", "openmp"}},
      workload,
      gemv_host_code,
      Recorded::every_mode};
}

}  // namespace warpglass
