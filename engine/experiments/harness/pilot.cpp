#include "experiments/harness/pilot.hpp"

#include <algorithm>
#include <utility>

#include "model/parse.hpp"

namespace warpglass {
namespace {

/// The seconds that each cause of slowness could cost on the slowest hardware that we expect.
struct WorstCase {
  double traffic = 0;  ///< or arithmetic
  double waiting = 0;  ///< on one load after another, within a thread
  double blocks = 0;   ///< starting them, even if they do nothing

  double seconds() const { return traffic + waiting + blocks; }
};

Count repeats(const Job& job) {
  Count product = 1;
  for (const auto& parameter : job.experiment->spec.parameters) {
    if (parameter.repeats_work) product *= param<Count>(job.params, parameter.id);
  }
  return product;
}

WorstCase worst_case(const Job& job) {
  const Workload workload = job.workload();
  const Plan plan = job.plan(workload);
  WorstCase worst{.traffic = std::max(static_cast<double>(workload.bytes) / 2e9,
                                      static_cast<double>(workload.flops) / 4e9)};
  if (!job.on_gpu()) return worst;
  if (has_transfer_steps(job.memory()) || job.memory() == MemoryMode::resident) worst.traffic /= 5;
  // Nothing says what a user's kernel does with its bytes. It may make an atomic of each, across the bus.
  if (job.experiment->folder) worst.traffic *= is_zero_copy(job.memory()) ? 1000 : 30;
  if (plan.launch && workload.coverage) {
    // However large the grid, only so many blocks are on the GPU at once.
    const Count at_once =
        std::min(plan.launch->threads() - plan.idle_threads, 1000 * plan.launch->block.product());
    const Count items = workload.coverage->items.elements();
    const double latency = is_zero_copy(job.memory()) ? 4e-6 : 1e-6;
    worst.waiting = latency * ceil_div(items, at_once) * std::max(repeats(job), workload.flops / items / 8);
    worst.blocks = 5e-9 * plan.launch->grid.product();
  }
  worst.waiting += 2e-8 * workload.steps_in_a_row;
  return worst;
}

/// Halves whatever most makes the job long. False if nothing can be halved.
bool halve(Job& job) {
  const WorstCase worst = worst_case(job);
  const auto halve_longer = [](Count& a, Count& b) {
    Count& longer = a >= b ? a : b;
    return std::exchange(longer, ceil_div(longer, 2)) > 1;
  };
  if (worst.blocks > worst.seconds() / 2 && job.params.contains("grid")) {
    if (auto* grid = std::get_if<Dim3>(&job.params["grid"])) {
      const Workload workload = job.workload();
      const Plan plan = job.plan(workload);
      if (plan.idle_threads > plan.launch->threads() / 4 * 3)
        return halve_longer(grid->x, grid->y > 1 ? grid->y : grid->z);
    }
  }
  // Fewer repeats would magnify what is paid only once, so the size goes first, while it still fills a GPU.
  auto& size = std::get<Size>(job.params["size"]);
  if (job.experiment->folder) {
    // Its kernel may need a square, as in the sizes at which it was traced.
    const Size half{ceil_div(size.width, 2), ceil_div(size.height, 2)};
    return half.elements() >= job.experiment->spec.parameter("size").minimum &&
           std::exchange(size, half) != half;
  }
  if (size.elements() > 1 << 20) return halve_longer(size.width, size.height);
  for (const auto& parameter : job.experiment->spec.parameters) {
    if (!parameter.repeats_work) continue;
    auto& times = std::get<Count>(job.params[parameter.id]);
    if (times > 1) return (times /= 2) > 0;
  }
  return halve_longer(size.width, size.height);
}

Job shrunk_to(Job job, double worst_seconds) {
  while (worst_case(job).seconds() > worst_seconds && halve(job)) {
  }
  return job;
}

}  // namespace

std::optional<Message> too_slow(const Job& job, const Machine& machine,
                                const std::function<double(const Job&)>& time) {
  const bool watchdog = job.on_gpu() && machine.gpu && machine.gpu->watchdog;
  // Windows, and so WSL, resets a GPU after 2 s.
  const double limit = watchdog ? 1 : (job.on_gpu() ? 2 : 10);
  const double worst = worst_case(job).seconds();
  if (worst <= limit) return std::nullopt;

  const Job pilot = shrunk_to(job, 0.2);
  const double share_of_worst = time(pilot) / worst_case(pilot).seconds();
  const double estimate = share_of_worst * worst;
  if (estimate <= limit) return std::nullopt;

  const Job smaller = shrunk_to(job, limit / 2 / share_of_worst);
  std::vector<Message> changes;
  std::string field;
  for (const auto& parameter : job.experiment->spec.parameters) {
    const Value& value = smaller.params.at(parameter.id);
    if (value == job.params.at(parameter.id)) continue;
    changes.push_back(setting_words(parameter.id, spell_value(parameter, value)));
    field = parameter.id;
  }
  const char* pattern =
      watchdog
          ? "From a small pilot, {variant} would take about {estimate:seconds}, which the display's watchdog "
            "may not allow; the limit is {limit:seconds}. Try {smaller}."
          : "From a small pilot, {variant} would take about {estimate:seconds} a run, and the limit is "
            "{limit:seconds}. Try {smaller}.";
  return say(watchdog ? "past-watchdog" : "too-slow", pattern,
             {{"variant", job.variant->id},
              {"estimate", estimate},
              {"limit", limit},
              {"smaller", list_of(changes, "{first} and {rest}")}})
      .about(field);
}

}  // namespace warpglass
