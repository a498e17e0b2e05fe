#include "experiments/catalogue/busy_work.hpp"
#include "measure/cpu.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

/// As the kernel with no branch, on enough elements at once to keep the vector units busy. `first` is even.
void work_on(const float* x, float* y, Count first, Count last, const BusyWork& busy) {
  constexpr Count batch = 128;
  const float scale = busy.scale();
  for (Count at = first; at < last; at += batch) {
    const Count length = std::min(batch, last - at);
    float v[batch] = {};
    std::copy_n(x + at, length, v);
    for (int k = 0; k < busy.work(); ++k) {
      for (int j = 0; j < batch; ++j) v[j] = BusyWork::addend + v[j] * (j % 2 == 0 ? scale : -scale);
    }
    std::copy_n(v, length, y + at);
  }
}

Workload workload(const Configuration& point) {
  const Count n = point.size().elements();
  const BusyWork busy(point);
  const bool by_warp = point.variant.id == "by-warp";
  const auto x = [random = Random(point.seed, 0)](Count i) { return random.real<float>(i); };
  const auto y = [x, bit = by_warp ? 32 : 1, one = busy.answer(1), other = busy.answer(-1)](Count i) {
    return (i & bit) == 0 ? one(x(i)) : other(x(i));
  };
  Workload described{.arrays = {input<float>("x", n, x), output<float>("y", n, y)},
                     .bytes = 8 * n,
                     .flops = 2 * n * busy.work(),
                     .answer = by_warp ? "by warp" : "by lane"};
  if (point.variant.role == Role::baseline) {
    described.work = CpuWork{[=, threads = point.cpu_threads](Pointers on) {
      split_among_threads(n, threads, [&](Count first, Count last) {
        vectorized([&] { work_on(on.at<float>(0), on.at<float>(1), first, last, busy); });
      });
    }};
  } else {
    described.coverage = {.items = {n}};
    described.work = KernelWork{{point.call(busy.arguments(n))}};
  }
  return described;
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  const std::string turn = point.variant.id == "by-warp" ? "i / 32" : "i";
  return usual_host_code(
      point, workload, BusyWork(point).recipe(point.size().elements(), turn + " % 2 == 0 ? scale : -scale"));
}

}  // namespace

Experiment divergence() {
  const std::string file = "divergence.cu";
  return {
      {.id = "divergence",
       .title = "Divergence",
       .section = "Inside a block",
       .summary = "The same work behind a branch. Where its lanes disagree, a warp runs both sides.",
       .unit = "floats",
       .parameters = {size_parameter(ParameterKind::length, "4M", "Floats to work on"),
                      block_parameter("256"), grid_parameter(), memory_parameter("resident"),
                      BusyWork::parameter("512"), cache_parameter()},
       .variants = {cpu_serial(), cpu_parallel(), rung("by-lane", "Branch by lane", file, "branch_by_lane"),
                    rung("by-warp", "Branch by warp", file, "branch_by_warp", "by-lane"),
                    rung("no-branch", "No branch", file, "no_branch", "by-warp")},
       .presets = {{"default", "Long branches", {}}, {"classic", "Short branches", {{"work", "1"}}}},
       .sweep = {"work", "1..4096:*2", {"by-lane", "by-warp", "no-branch"}},
       .usual = {{"size", "1M,4M,16M"}, {"block", "32..1024"}, {"work", "16,64,128,256,1024"}},
       .contrast = {"by-lane", "by-warp"},
       .mapped = {"by-lane"},
       .main_variants = {"by-lane", "by-warp", "no-branch"}},
      workload,
      host_code};
}

}  // namespace warpglass
