#include "backends/record.hpp"

#include <algorithm>

#include "experiments/harness/job.hpp"
#include "experiments/planner.hpp"
#include "model/parse.hpp"
#include "model/sweep.hpp"

namespace warpglass {
namespace {

Request with(Request request, const std::string& parameter, Value value) {
  request.params[parameter] = std::move(value);
  return request;
}

/// Empty for a job that would be skipped.
Workload described(const Job& job) {
  try {
    return job.experiment->workload({*job.variant, job.params, job.seed});
  } catch (const Refusal&) {
    return {};
  }
}

class PlanBuilder {
 public:
  explicit PlanBuilder(const Experiment& experiment)
      : experiment_(&experiment), spec_(&experiment.spec), initial_(resolve(*spec_, {})) {}

  std::vector<Request> build() {
    if (experiment_->recorded == Recorded::presets) {
      for (const auto& preset : spec_->presets) add(resolve(*spec_, {.preset = preset.id}));
      add(default_sweep(*experiment_, initial_));
      return requests_;
    }
    add_all();
    if (experiment_->second_size.empty()) return requests_;
    base_ = with(initial_, "size", parse_value(spec_->parameter("size"), experiment_->second_size));
    add_all();
    return requests_;
  }

 private:
  void add_all() {
    for (const auto& preset : spec_->presets) {
      Request request = resolve(*spec_, {.preset = preset.id});
      const bool sized = preset.settings.contains("size");
      if (!sized) request.params["size"] = base_.params.at("size");
      // Variants that run only on request are recorded at little more than their own settings.
      if (!preset.variants.empty()) {
        add(request);
        if (!sized) add(with(request, "memory", "pinned"));
        continue;
      }
      add_in_every_mode(request);
      if (!every_mode_ && request != base_) continue;
      add(default_sweep(*experiment_, request));
      if (has_launch_map(*experiment_)) add(launch_map(*experiment_, request));
    }
    for (const char* memory : {"pinned", "resident"}) {
      if (every_mode_ && base_.params.at("memory") != Value("all"))
        add(default_sweep(*experiment_, with(base_, "memory", memory)));
    }
    for (const auto& id : spec_->mapped.empty() ? base_.variants : spec_->mapped) {
      if (spec_->variant(id).role == Role::teaching && has_launch_map(*experiment_))
        add(launch_map(*experiment_, base_, id));
    }
    for (const auto& size : usual("size").values) add_in_every_mode(with(base_, "size", size));
    add_blocks();
    add_other_values();
  }

  Sweep usual(const std::string& parameter) const {
    return parse_sweep(spec_->parameter(parameter), spec_->usual.at(parameter));
  }

  /// Whether the arrays are small enough to be measured many times over within the time for a recording.
  bool is_modest(const Request& request) const {
    return described(list_jobs(*experiment_, request, {}).front()).array_bytes() <= 300'000'000;
  }

  /// Leaves out what was added before, what would take minutes, and what needs too much managed memory.
  void add(Request request) {
    if (!spec_->has_memory_mode(param<std::string>(request.params, "memory"))) return;
    // A swept parameter's own value decides nothing.
    for (const auto& sweep : request.sweeps)
      request.params[sweep.parameter] = initial_.params.at(sweep.parameter);
    for (const Job& job : list_jobs(*experiment_, request, {})) {
      const Workload workload = described(job);
      const Count with_guards = workload.array_bytes() + std::ssize(workload.arrays) * 8192;
      if (job.on_gpu() && is_unified(job.memory()) && with_guards > most_recorded_managed_bytes) return;
      if (workload.bytes > 10'000'000'000) return;
    }
    if (std::ranges::count(requests_, request) == 0) requests_.push_back(request);
  }

  void add_in_every_mode(const Request& request) {
    if (is_modest(request) && (every_mode_ || request == base_)) return add(with(request, "memory", "all"));
    add(request);
    add_resident(request);
  }

  /// After the same request in its own mode, which has the CPU's times already.
  void add_resident(Request request) {
    if (request.params.at("memory") == Value("resident")) return;
    std::erase_if(request.variants,
                  [&](const std::string& id) { return spec_->variant(id).role == Role::baseline; });
    add(with(request, "memory", "resident"));
  }

  /// Only the teaching kernels depend on the block.
  void add_blocks() {
    if (!spec_->usual.contains("block")) return;
    Request request = base_;
    std::erase_if(request.variants,
                  [&](const std::string& id) { return spec_->variant(id).role != Role::teaching; });
    request.sweeps = {usual("block")};
    // In every mode at once, each further size would take too long.
    if (!every_mode_ || request.params.at("memory") == Value("all")) return add(request);
    Sweep sizes = usual("size");
    std::erase_if(sizes.values, [&](const Value& size) { return !is_modest(with(base_, "size", size)); });
    request.sweeps.insert(request.sweeps.begin(), sizes);
    add(request);
    add(with(request, "memory", "resident"));
  }

  void add_other_values() {
    for (const auto& entry : spec_->usual) {
      if (entry.first == "size" || entry.first == "block") continue;
      for (const auto& value : usual(entry.first).values) {
        add(with(base_, entry.first, value));
        if (every_mode_ && base_.params.at("memory") != Value("all"))
          add_resident(with(base_, entry.first, value));
      }
    }
  }

  const Experiment* experiment_;
  const ExperimentSpec* spec_;
  bool every_mode_ = experiment_->recorded == Recorded::every_mode;
  Request initial_;
  Request base_ = initial_;  ///< from which one setting at a time is varied
  std::vector<Request> requests_;
};

}  // namespace

std::vector<Request> recording_plan(const Experiment& experiment) {
  return PlanBuilder(experiment).build();
}

std::vector<RecordingStep> recording_steps(const std::vector<const Experiment*>& experiments) {
  std::vector<RecordingStep> steps;
  for (const Experiment* experiment : experiments) {
    for (const Request& request : recording_plan(*experiment)) {
      steps.push_back({request, Engine::Part::others});
      if (std::ranges::any_of(list_jobs(*experiment, request, {}), &Job::attaches))
        steps.push_back({request, Engine::Part::attaching});
    }
  }
  std::stable_partition(steps.begin(), steps.end(),
                        [](const RecordingStep& step) { return step.part == Engine::Part::others; });
  return steps;
}

}  // namespace warpglass
