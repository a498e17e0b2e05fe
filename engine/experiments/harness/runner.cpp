#include "experiments/harness/runner.hpp"

#include <cmath>

#include "experiments/harness/kernel_trial.hpp"
#include "experiments/harness/pipeline_trial.hpp"
#include "experiments/harness/task_trial.hpp"
#include "measure/statistics.hpp"

namespace warpglass {
namespace {

class CpuTrial final : public Trial {
 public:
  CpuTrial(CpuWork work, Pointers arrays) : work_(std::move(work)), arrays_(arrays) {}

  double run() override {
    const Stopwatch clock;
    work_.run(arrays_);
    return clock.seconds();
  }

 private:
  CpuWork work_;
  Pointers arrays_;
};

/// All that decides which arrays a job has, and where.
Params arrays_key(const Job& job, const Workload& workload) {
  Params key = job.params;
  for (const char* id : {"block", "grid", "cache"}) key.erase(id);
  if (!job.on_gpu()) key.erase("memory");
  key["#experiment"] = job.experiment->spec.id;
  key["#group"] = job.variant->group;
  key["#seed"] = job.seed;
  if (job.on_gpu() && is_unified(job.memory()))
    key["#attaches"] = Count{std::holds_alternative<TaskWork>(workload.work)};
  return key;
}

}  // namespace

void Runner::provide_arrays(const Job& job, const Workload& workload) {
  Params key = arrays_key(job, workload);
  if (arrays_ && key == arrays_key_) return;
  arrays_.emplace(workload, job.on_gpu() ? &open_->gpu : nullptr,
                  job.on_gpu() ? job.memory() : MemoryMode::pageable, cpu_threads_);
  arrays_key_ = std::move(key);
}

void Runner::add_trials(Checked& checked, const Job& job, const Workload& workload) {
  std::optional<Rig> rig;
  if (job.on_gpu()) rig.emplace(Rig{open_->gpu, open_->timer, *arrays_, job.cold_cache()});

  if (const auto* cpu = std::get_if<CpuWork>(&workload.work)) {
    checked.trials.push_back(std::make_unique<CpuTrial>(*cpu, arrays_->host()));
  } else if (const auto* tasks = std::get_if<TaskWork>(&workload.work)) {
    checked.trials.push_back(make_task_trial(*tasks, *arrays_, rig));
  } else if (const auto* library = std::get_if<LibraryWork>(&workload.work)) {
    auto trial = std::make_unique<KernelTrial>(*rig, *library);
    trial->run();  // a library loads its kernels on first use, which cannot be observed
    checked.measurement.launch = trial->observe_launch();
    checked.trials.push_back(std::move(trial));
  } else {
    const auto& kernels = std::get<KernelWork>(workload.work);
    const KernelCall& call = kernels.calls.front();
    checked.measurement.kernel = {std::string(call.file->name), call.name, call.file->hash(),
                                  open_->gpu.function(call).registers};
    auto whole = std::make_unique<KernelTrial>(*rig, kernels);
    auto pipeline = make_pipeline(*rig, kernels, *whole, cpu_threads_);
    checked.trials.push_back(std::move(whole));
    if (!pipeline) return;
    checked.trials.push_back(std::move(pipeline->trial));
    checked.measurement.notes.push_back(pipeline->note);
    checked.setup_seconds = pipeline->setup_seconds;
  }
}

Checked Runner::check(const Job& job, const Workload& workload) {
  const Plan plan = job.plan(workload);
  Checked checked{job.blank()};
  Measurement& measurement = checked.measurement;
  measurement.bytes = workload.bytes;
  measurement.flops = workload.flops;
  measurement.launch = plan.launch;
  measurement.notes = plan.notes;

  provide_arrays(job, workload);
  checked.setup_seconds = arrays_->setup_seconds();
  add_trials(checked, job, workload);
  for (const auto& trial : checked.trials) {
    arrays_->reset_outputs();
    trial->run();
    const Comparison comparison = arrays_->verify();
    if (workload.reports_error_norm && std::isfinite(comparison.error_squared)) {
      measurement.figures["error_l2"] = std::sqrt(comparison.error_squared);
      measurement.figures["error_l2_relative"] =
          std::sqrt(comparison.error_squared / comparison.reference_squared);
    }
    measurement.reason = comparison.mismatch;
    if (comparison.mismatch) break;
  }
  measurement.status = measurement.reason ? Status::wrong : Status::verified;
  return checked;
}

std::optional<Measurement> Runner::measure(const Job& job, const Workload& workload, const SamplingRule& rule,
                                           bool with_timeline, const std::stop_token& stop) {
  // The run that is checked is also the warm-up.
  Checked checked = check(job, workload);
  Measurement& measurement = checked.measurement;
  if (measurement.status != Status::verified) return measurement;

  measurement.seconds = take_samples([&] { return checked.trial().sample(); }, rule, stop);
  if (!measurement.seconds) return std::nullopt;
  if (checked.setup_seconds) measurement.seconds->setup = summarize(std::vector{*checked.setup_seconds});
  if (with_timeline && !stop.stop_requested()) measurement.spans = checked.trial().timeline();
  if (job.on_gpu()) add_notes(measurement, workload);
  return measurement;
}

void Runner::add_notes(Measurement& measurement, const Workload& workload) const {
  const MemoryMode mode = measurement.memory().value();
  const bool tasks = std::holds_alternative<TaskWork>(workload.work);
  auto& notes = measurement.notes;
  if (kernel_includes_transfer(mode)) {
    notes.push_back(
        say("transfer-in-kernel", "The data moves while the kernel runs, so the kernel time includes it."));
  }
  if (tasks) {
    notes.push_back(say("tasks-busy", "The kernel time is that during which any task was on the GPU."));
  }
  if (tasks && mode == MemoryMode::resident) {
    notes.push_back(say("tasks-resident", "The data is on the GPU already, so small tasks run there too."));
  }
  if (!tasks && !open_->timer.can_hold()) {
    notes.push_back(
        say("launch-latency",
            "The stream could not be held, as under a profiler, so the kernel time includes launching."));
  }
  const double peak = open_->gpu.info().peak_bytes_per_second;
  if (!tasks && peak > 0 && measurement.bytes_per_second() > peak) {
    notes.push_back(say("above-peak",
                        "{rate:rate} is above the DRAM peak of {peak:rate}: the cache serves the rest.",
                        {{"rate", measurement.bytes_per_second()}, {"peak", peak}}));
  }
}

}  // namespace warpglass
