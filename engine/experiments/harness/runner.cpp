#include "experiments/harness/runner.hpp"

#include <cmath>

#include "experiments/harness/appraise.hpp"
#include "experiments/harness/copy_trial.hpp"
#include "experiments/harness/kernel_trial.hpp"
#include "experiments/harness/pipeline_trial.hpp"
#include "experiments/harness/task_trial.hpp"
#include "measure/statistics.hpp"
#include "model/stopwatch.hpp"
#include "platform/host.hpp"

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
  std::string names;
  for (const Array& array : workload.arrays) names += array.name + ' ';
  key["#arrays"] = names;
  key["#seed"] = job.seed;
  key["#attaches"] = Count{job.attaches()};
  return key;
}

}  // namespace

void Runner::provide_arrays(const Job& job, const Workload& workload) {
  Params key = arrays_key(job, workload);
  if (workload.preparation) {
    arrays_.reset();  // their lengths and answers may depend on the block
    if (!workload.preparation->has_answers()) {
      throw Refusal(
          say("no-answers",
              "This copy of the folder has right answers only at the settings of its task's cases, and a "
              "GPU times nothing that it cannot check."));
    }
    workload.preparation->make_answers(runner_on(open_->gpu));
  }
  if (arrays_ && key == arrays_key_) return arrays_->expect_as(workload);
  arrays_.emplace(workload, job.on_gpu() ? &open_->gpu : nullptr,
                  job.on_gpu() ? job.memory() : MemoryMode::pageable, machine_.cpu.threads);
  arrays_key_ = std::move(key);
}

void Runner::add_trials(Checked& checked, const Job& job, const Workload& workload) {
  std::optional<Rig> rig;
  if (job.on_gpu()) rig.emplace(Rig{open_->gpu, open_->timer, *arrays_, job.cold_cache()});

  if (const auto* cpu = std::get_if<CpuWork>(&workload.work)) {
    checked.trials.push_back(std::make_unique<CpuTrial>(*cpu, arrays_->host()));
  } else if (const auto* tasks = std::get_if<TaskWork>(&workload.work)) {
    checked.trials.push_back(make_task_trial(*tasks, *arrays_, rig));
  } else if (const auto* copies = std::get_if<CopyWork>(&workload.work)) {
    checked.trials.push_back(make_copy_trial(*rig, *copies));
  } else if (const auto* library = std::get_if<LibraryWork>(&workload.work)) {
    auto trial = std::make_unique<KernelTrial>(*rig, *library, workload.scratch);
    trial->run();  // a library loads its kernels on first use, which cannot be observed
    checked.measurement.launch = trial->observe_launch();
    checked.trials.push_back(std::move(trial));
  } else {
    const auto& kernels = std::get<KernelWork>(workload.work);
    const KernelCall& call = kernels.calls.front();
    const int registers = open_->gpu.function(call).registers;
    checked.measurement.kernel = {std::string(call.file->name), call.name, call.file->hash(), registers,
                                  occupancy_of(call, registers, open_->gpu.info())};
    auto whole = std::make_unique<KernelTrial>(*rig, kernels, workload.scratch);
    auto pipeline = make_pipeline(*rig, kernels, *whole, machine_.cpu.threads);
    checked.trials.push_back(std::move(whole));
    if (!pipeline && kernels.slice) {
      checked.measurement.notes.push_back(
          say("nothing-to-overlap",
              "Nothing overlaps here: that takes pinned memory, or pageable arrays of 2 MiB or more."));
    }
    if (!pipeline) return;
    checked.trials.push_back(std::move(pipeline->trial));
    checked.measurement.notes.push_back(pipeline->note);
    checked.setup_seconds = pipeline->setup_seconds;
  }
}

Checked Runner::check(const Job& job, const Workload& workload) {
  Checked checked{job.blank(workload)};
  Measurement& measurement = checked.measurement;
  if (job.attaches()) open_->has_attached = true;
  provide_arrays(job, workload);
  checked.setup_seconds = arrays_->setup_seconds();
  add_trials(checked, job, workload);
  for (const auto& trial : checked.trials) {
    arrays_->reset_outputs();
    trial->run();
    const Verification comparison = arrays_->verify();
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

  const Stopwatch clock;
  const bool on_cpu = measurement.processor == Processor::cpu;
  const double waited = on_cpu ? platform::seconds_without_a_core() : 0;
  const auto settle_cpu = [&] {
    if (on_cpu && job.cold_cache()) arrays_->flush_cpu_caches();
  };
  const auto samples = take_samples(
      [&] {
        settle_cpu();
        return checked.trial().sample();
      },
      rule, stop);
  if (!samples) return std::nullopt;
  if (on_cpu) {
    if (const auto why = crowded(platform::seconds_without_a_core() - waited, clock.seconds()))
      measurement.notes.push_back(*why);
  }
  measurement.seconds = summarize(*samples);
  add_doubts(measurement, job, *samples);
  if (checked.setup_seconds) measurement.seconds->setup = summarize(std::vector{*checked.setup_seconds});
  if (with_timeline && !stop.stop_requested()) {
    settle_cpu();
    measurement.spans = checked.trial().timeline();
  }
  appraise(measurement, job, workload, *arrays_, machine_);
  return measurement;
}

void Runner::add_doubts(Measurement& measurement, const Job& job, const std::vector<Sample>& samples) const {
  auto& notes = measurement.notes;
  if (const auto why = doubt(samples)) notes.push_back(*why);
  if (measurement.processor == Processor::cpu) return;
  if (const auto cause = open_->gpu.api().throttled_by()) {
    notes.push_back(throttled(*cause));
  }
  // Only so short a time shows what attaching has added to each launch.
  if (open_->has_attached && !job.attaches() && !measurement.only_copies() &&
      measurement.seconds.value().total.median <= 1e-3) {
    notes.push_back(say("after-tasks",
                        "An earlier run of tasks on streams may have slowed every launch in this process."));
  }
  if (!open_->timer.can_hold()) {
    notes.push_back(
        say("launch-latency",
            "The stream could not be held, as under a profiler, so the kernel time includes launching."));
  }
}

}  // namespace warpglass
