#include <atomic>
#include <bit>
#include <cmath>
#include <mutex>
#include <numbers>

#include "experiments/catalogue/common.hpp"
#include "experiments/programs/recipe.hpp"
#include "measure/cpu.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

constexpr std::size_t first_scratch = 2;

/// A row's scores lie within 4 of a level of its own. Many levels are too high or too low for a float's exp.
struct Scores {
  Count width;
  Random levels;
  Random spread;

  float level(Count row) const { return 120 * levels.real<float>(row); }
  float at(Count row, Count column) const {
    return std::fma(4.0F, spread.real<float>(row * width + column), level(row));
  }
  float operator()(Count i) const { return at(i / width, i % width); }
};

/// Each row's sum is worked out when it is first asked for.
class Reference {
 public:
  Reference(Scores scores, Count rows) : scores_(scores), rows_(rows) {}

  void expect(Count first, std::span<Expected> to) {
    std::call_once(allocated_, [&] { sums_ = std::vector<std::atomic<double>>(rows_); });
    // The longer the row, the more rounding errors its sum may gather.
    const double tolerance = 1e-5 + 0x1p-26 * static_cast<double>(scores_.width);
    for (Expected& one : to) {
      const Count row = first / scores_.width;
      const double value = exponential(row, first++ % scores_.width) / sum_of(row);
      one = {value, tolerance * value};
    }
  }

 private:
  double exponential(Count row, Count column) const {
    return std::exp(double{scores_.at(row, column)} - scores_.level(row));
  }

  double sum_of(Count row) {
    double sum = sums_[row].load(std::memory_order_relaxed);
    if (sum > 0) return sum;
    for (Count column = 0; column < scores_.width; ++column) sum += exponential(row, column);
    return sums_[row] = sum;
  }

  Scores scores_;
  Count rows_;
  std::once_flag allocated_;
  std::vector<std::atomic<double>> sums_;
};

/// exp(x) for x from -87 to 0, in a form that the compiler can vectorize, as it cannot std::exp. With
/// x = n ln 2 + r, that is 2^n times a short series in r.
float exp_of_negative(float x) {
  const int n = static_cast<int>(x * std::numbers::log2e_v<float> - 0.5F);
  const float r = x - static_cast<float>(n) * std::numbers::ln2_v<float>;
  float series = 1.0F / 720;
  for (const float factor : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) series = series * r + factor;
  return series * std::bit_cast<float>((n + 127) << 23);
}

void softmax_of_row(const float* x, float* y, Count width) {
  float most = x[0];
  float sum = 0;
#pragma omp simd reduction(max : most)
  for (Count i = 0; i < width; ++i) most = x[i] > most ? x[i] : most;
#pragma omp simd reduction(+ : sum)
  for (Count i = 0; i < width; ++i) sum += y[i] = exp_of_negative(x[i] - most);
  const float scale = 1 / sum;
  for (Count i = 0; i < width; ++i) y[i] *= scale;
}

CpuWork cpu_work(Size size, int threads) {
  return {[=, of_row = vectorized_version<softmax_of_row>()](Pointers on) {
    on_threads(threads, [&](int thread) {
      const auto [first, last] = even_share(size.height, threads, thread);
      for (Count row = first; row < last; ++row)
        of_row(on.at<float>(0) + row * size.width, on.at<float>(1) + row * size.width, size.width);
    });
  }};
}

void describe_kernels(Workload& workload, const Configuration& point) {
  const std::string& id = point.variant.id;
  const Size size = point.size();
  const Argument x = Argument::pointer(0);
  const Argument y = Argument::pointer(1);
  const Argument width = Argument::value(static_cast<int>(size.width));
  if (id == "tuned") {
    // A thread keeps 16 floats.
    const Count threads =
        std::min(ceil_div(size.width, Count{16} * warp_size) * warp_size, most_block_threads);
    workload.work = KernelWork{{point.call_of(point.variant.kernel + (size.width % 4 == 0 ? "<4>" : "<1>"),
                                              {x, y, width}, {{size.height}, {threads}})}};
    return;
  }
  const Dim3 block = param<Dim3>(point.params, "block");
  if (id == "thread-per-row") {
    workload.coverage = {.items = {size.height}};
    workload.work = KernelWork{
        {point.call_of(point.variant.kernel, {x, y, width, Argument::value(static_cast<int>(size.height))},
                       shape_launch(*workload.coverage, block, "auto"))}};
    return;
  }
  check_block(block);
  check_whole_warps(point);
  const Launch launch{{size.height}, {block.product()}};
  if (id != "three-launches") {
    workload.work = KernelWork{{point.call_of(point.variant.kernel, {x, y, width}, launch)}};
    return;
  }
  const Argument maxima = Argument::pointer(first_scratch);
  const Argument sums = Argument::pointer(first_scratch + 1);
  workload.scratch = {4 * size.height, 4 * size.height};
  workload.work = KernelWork{{point.call_of(point.variant.kernel, {x, maxima, width}, launch),
                              point.call_of("row_exponentials", {x, maxima, y, sums, width}, launch),
                              point.call_of("row_quotients", {y, sums, width}, launch)}};
}

Workload workload(const Configuration& point) {
  const Size size = point.size();
  const Count n = size.elements();
  const Scores scores{size.width, Random(point.seed, 0), Random(point.seed, 1)};
  const auto reference = std::make_shared<Reference>(scores, size.height);
  Workload described{.arrays = {input<float>("x", n, scores),
                                {"y", Element::f32, n, {}, std::bind_front(&Reference::expect, reference)}},
                     .bytes = 8 * n,
                     .flops = 5 * n,  // a maximum, a difference, an exponential, a sum and a product
                     .reference_bytes = 8 * size.height,
                     .steps_in_a_row = size.width / (point.variant.id == "thread-per-row" ? 1 : warp_size)};
  if (point.variant.role == Role::baseline) {
    described.work = cpu_work(size, point.cpu_threads);
  } else {
    describe_kernels(described, point);
  }
  return described;
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  return usual_host_code(
      point, workload,
      {.constants = size_constants(point.size(), true),
       .extents = {"height"},
       .check = R"(for (size_t first = 0; first < n; first += width) {
            double sum = 0;
            for (size_t i = first; i < first + width; ++i) sum += std::exp(double(x[i]));
            for (size_t i = first; i < first + width; ++i) {
              const double right = std::exp(double(x[i])) / sum;
              if (!(std::fabs(y[i] - right) <= 1e-3 * right)) ++wrong;
            }
          })",
       .fill = "for (size_t i = 0; i < n; ++i) {\nx[i] = 100 + rand() % 800 / 100.0F;\ny[i] = 0;\n}"});
}

}  // namespace

Experiment softmax() {
  const std::string file = "softmax.cu";
  return {
      {.id = "softmax",
       .title = "Softmax",
       .section = "Patterns",
       .summary =
           "Each row's scores become shares that sum to 1. Fusing its three steps saves passes over memory.",
       .unit = "floats",
       // The kernels count rows and columns in an int.
       .parameters = {at_most(1 << 30, size_parameter(ParameterKind::area, "4096x8192",
                                                      "The length of a row x the number of rows")),
                      block_parameter("256"), memory_parameter("resident"), cache_parameter()},
       .variants = {cpu_serial(), cpu_parallel(),
                    rung("three-launches", "Three launches", file, "row_maxima"),
                    rung("thread-per-row", "A thread a row", file, "softmax_thread", "three-launches"),
                    rung("block-per-row", "A block a row", file, "softmax_block", "three-launches"),
                    rung("online", "Online", file, "softmax_online", "block-per-row"),
                    tuned_rung("tuned/softmax.cu", "softmax_packed", "online")},
       .presets = {{"default", "Larger than L2", {}},
                   {"classic", "Classic tutorial", {{"size", "1024x1024"}}},
                   {"long-rows",
                    "Long rows",
                    {{"size", "32768x2048"}},
                    {"three-launches", "block-per-row", "online", "tuned"}},
                   {"race", "32,768 rows", {{"size", "4096x32768"}}, {"online", "tuned"}}},
       .sweep = {"size", "256..8192", {"three-launches", "block-per-row", "online", "tuned"}},
       .contrast = {"thread-per-row", "block-per-row"},
       .main_variants = {"three-launches", "thread-per-row", "block-per-row", "online"}},
      workload,
      host_code,
      Recorded::presets};
}

}  // namespace warpglass
