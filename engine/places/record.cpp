#include "places/record.hpp"

#include <algorithm>

#include "experiments/harness/job.hpp"
#include "experiments/planner.hpp"
#include "model/sweep.hpp"

namespace warpglass {
namespace {

Request with(Request request, const std::string& parameter, Value value) {
  request.params[parameter] = std::move(value);
  return request;
}

class PlanBuilder {
 public:
  explicit PlanBuilder(const Experiment& experiment) : experiment_(&experiment), spec_(&experiment.spec) {}

  std::vector<Request> build() {
    const Request initial = resolve(*spec_, {});
    for (const auto& preset : spec_->presets) {
      const Request request = resolve(*spec_, {.preset = preset.id});
      add_in_every_mode(request);
      add(default_sweep(*experiment_, request));
      if (has_launch_map(*experiment_)) add(launch_map(*experiment_, request));
    }
    for (const char* memory : {"pinned", "resident"}) {
      if (initial.params.at("memory") != Value("all"))
        add(default_sweep(*experiment_, with(initial, "memory", memory)));
    }
    for (const auto& variant : spec_->variants) {
      if (variant.role == Role::teaching && has_launch_map(*experiment_))
        add(launch_map(*experiment_, initial, variant.id));
    }
    for (const auto& size : usual("size").values) add_in_every_mode(with(initial, "size", size));
    add_blocks(initial);
    add_other_values(initial);
    return requests_;
  }

 private:
  Sweep usual(const std::string& parameter) const {
    return parse_sweep(spec_->parameter(parameter), spec_->usual.at(parameter));
  }

  /// False, and adds nothing, for a request that would take too much managed memory.
  bool add(const Request& request) {
    const auto too_large = [](const Job& job) {
      // A page of guard on each side of every array.
      const Workload workload = job.experiment->workload({*job.variant, job.params, job.seed});
      return job.on_gpu() && is_unified(job.memory()) &&
             workload.array_bytes() + std::ssize(workload.arrays) * 8192 > most_recorded_managed_bytes;
    };
    if (std::ranges::any_of(list_jobs(*experiment_, request, {}), too_large)) return false;
    if (std::ranges::count(requests_, request) == 0) requests_.push_back(request);
    return true;
  }

  void add_in_every_mode(const Request& request) {
    if (!add(with(request, "memory", "all"))) add(request);
  }

  /// Only the teaching kernels depend on the block.
  void add_blocks(Request request) {
    if (!spec_->usual.contains("block")) return;
    std::erase_if(request.variants,
                  [&](const std::string& id) { return spec_->variant(id).role != Role::teaching; });
    request.sweeps = {usual("block")};
    // In every mode at once, each further size would take too long.
    if (request.params.at("memory") == Value("all")) {
      add(request);
      return;
    }
    request.sweeps.insert(request.sweeps.begin(), usual("size"));
    add(request);
    add(with(request, "memory", "resident"));
  }

  void add_other_values(const Request& initial) {
    for (const auto& entry : spec_->usual) {
      if (entry.first == "size" || entry.first == "block") continue;
      for (const auto& value : usual(entry.first).values) {
        add(with(initial, entry.first, value));
        if (initial.params.at("memory") != Value("all"))
          add(with(with(initial, entry.first, value), "memory", "resident"));
      }
    }
  }

  const Experiment* experiment_;
  const ExperimentSpec* spec_;
  std::vector<Request> requests_;
};

}  // namespace

std::vector<Request> recording_plan(const Experiment& experiment) {
  return PlanBuilder(experiment).build();
}

}  // namespace warpglass
