#include "explain/variant_launch.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "experiments/harness/job.hpp"
#include "explain/workload_setup.hpp"

namespace warpglass::explain {
namespace {

[[noreturn]] void refuse_to_trace(const VariantSpec& variant) {
  throw Refusal(say("not-traceable", "{variant} has no kernel of ours to trace.", {{"variant", variant.id}})
                    .about("variant"));
}

Job job_for(const Experiment& experiment, const Request& request, const std::string& variant,
            TargetGpu gpu = {}) {
  return {&experiment, &experiment.spec.variant(variant), request.params, request.seed, 0, gpu};
}

/// Halves the longest of three extents. False if all are 1.
bool halve_longest(Count& x, Count& y, Count& z) {
  Count& longest = x >= std::max(y, z) ? x : (y >= z ? y : z);
  return std::exchange(longest, ceil_div(longest, 2)) > 1;
}

/// A user's kernel may need a square, or a multiple of its tile, so both sides are halved and no more is
/// assumed. Its arrays may also grow faster than its size.
void shrink_own_size(const Experiment& experiment, Request& request, const std::string& variant,
                     Count most_items) {
  const auto bytes_at = [&](const Request& point) {
    return job_for(experiment, point, variant).workload().array_bytes();
  };
  for (;;) {
    const Size size = param<Size>(request.params, "size");
    const Size half{ceil_div(size.width, 2), ceil_div(size.height, 2)};
    Request smaller = request;
    smaller.params["size"] = half;
    Count bytes = 0;
    if (half == size || half.elements() < experiment.spec.parameter("size").minimum ||
        failure_of([&] { bytes = bytes_at(smaller); }))
      return;
    const bool spares_memory = bytes > 8 * most_items && 4 * bytes < 3 * bytes_at(request);
    if (size.elements() <= most_items && !spares_memory) return;
    request.params["size"] = half;
  }
}

}  // namespace

VariantLaunch::VariantLaunch(const Experiment& experiment, const Request& request, const std::string& variant,
                             TargetGpu gpu)
    : variant_(experiment.spec.variant(variant)), params_(request.params) {
  if (variant_.kernel.empty()) refuse_to_trace(variant_);
  workload_ = std::make_shared<const Workload>(job_for(experiment, request, variant, gpu).workload());
  if (!std::holds_alternative<KernelWork>(workload_->work)) refuse_to_trace(variant_);
  if (call().file->ptx.empty()) {
    throw Refusal(say("no-ptx", "{file} has changed, and only a build with the CUDA toolkit can compile it.",
                      {{"file", call().file->name}}));
  }
  static_cast<LaunchSetup&>(*this) = setup_of(workload_);
  const auto mode = find_memory_mode(param<std::string>(params_, "memory"));
  is_zero_copy = mode && warpglass::is_zero_copy(*mode);
  is_cold = param<std::string>(params_, "cache") == "cold";
  variant_id = variant_.id;
  label = variant_.label;
  kernel_name = call().name;
  source = call().file->source;
  hash = call().file->hash();
}

void VariantLaunch::check_length() const {
  constexpr Count limit = Count{1} << 27;

  const Count work = std::max({workload_->flops, workload_->bytes / 4, launch().threads()});
  if (work <= limit) return;
  throw Refusal(
      say("too-long-to-trace",
          "{variant} has {work} threads, operations or words to move, and a whole trace may have {limit}. "
          "Choose a smaller size.",
          {{"variant", variant().id}, {"work", work}, {"limit", limit}})
          .about("size"));
}

Request shrunk(const Experiment& experiment, Request request, const std::string& variant, Count most_items) {
  constexpr Count most_repeats = 4;
  for (const auto& parameter : experiment.spec.parameters) {
    if (!parameter.repeats_work) continue;
    auto& times = std::get<Count>(request.params.at(parameter.id));
    times = std::min(times, std::max(most_repeats, parameter.minimum));
  }
  auto& size = std::get<Size>(request.params.at("size"));
  if (experiment.folder) {
    shrink_own_size(experiment, request, variant, most_items);
  } else {
    for (Count depth = 1; size.elements() > most_items;) halve_longest(size.width, size.height, depth);
  }

  const auto given = request.params.find("grid");
  auto* grid = given == request.params.end() ? nullptr : std::get_if<Dim3>(&given->second);
  // A grid is halved only while it has far more threads than the work can use, and so still covers it.
  while (grid != nullptr) {
    const Job job = job_for(experiment, request, variant);
    const Plan plan = job.plan(job.workload());
    if (!plan.launch || plan.launch->threads() <= 16 * most_items || plan.idle_threads == 0) break;
    const Dim3 before = *grid;
    if (!halve_longest(grid->x, grid->y, grid->z)) break;
    try {
      if (job.plan(job_for(experiment, request, variant).workload()).launch != plan.launch) continue;
    } catch (const Refusal&) {
      // It no longer covers the work.
    }
    *grid = before;
    break;
  }
  return request;
}

}  // namespace warpglass::explain
