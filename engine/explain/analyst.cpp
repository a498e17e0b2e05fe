#include "explain/analyst.hpp"

#include <cmath>

#include <fmt/format.h>

#include "experiments/harness/appraise.hpp"
#include "explain/prediction.hpp"
#include "explain/transfers.hpp"
#include "explain/variant_launch.hpp"
#include "report/causes.hpp"
#include "report/comparison.hpp"

namespace warpglass::explain {
namespace {

/// Four digits are more than the model has, and keep a file short.
Analysis for_keeping(Analysis analysis) {
  const auto shorten = [](double& number) {
    number = std::strtod(fmt::format("{:.4g}", number).c_str(), nullptr);
  };
  for (double* number : {&analysis.seconds, &analysis.low, &analysis.high, &analysis.warps_per_sm})
    shorten(*number);
  for (auto& entry : analysis.units) shorten(entry.second);
  for (const auto& [key, member] : work_count_keys) {
    shorten(analysis.counts.*member);
    if (analysis.counts.*member < 1) analysis.counts.*member = 0;
  }
  analysis.lines.clear();
  return analysis;
}

/// The model times a kernel whose pages are in place. What a kernel on managed memory takes beyond that is
/// theirs.
Message kernel_verdict(const Measurement& measurement) {
  const Analysis& analysis = measurement.analysis.value();
  const double seconds = measurement.compute_seconds().median;
  if (measurement.memory() != MemoryMode::managed)
    return verdict_of(analysis, measurement.is_predicted() ? std::nullopt : std::optional(seconds));
  if (seconds < 2 * analysis.seconds) return verdict_of(analysis, std::nullopt);
  return say("page-faults",
             "Bound by {bound}: with its pages in place, the kernel would take about {floor:seconds}, and "
             "not {time:seconds}.",
             {{"bound", "page migration"}, {"floor", analysis.seconds}, {"time", seconds}});
}

}  // namespace

std::optional<Message> why_unpredictable(const Job& job) {
  const Workload workload = job.workload();
  if (std::holds_alternative<LibraryWork>(workload.work) || std::holds_alternative<TaskWork>(workload.work))
    return say("unpredictable-library", "A library's kernels cannot be traced, so they cannot be predicted.");
  if (is_unified(job.memory()))
    return say("unpredictable-managed",
               "Managed memory cannot be predicted: its time depends on how the driver moves pages.");
  return why_transfers_are_unpredictable(workload, job.memory());
}

Analysis Analyst::analysis_of(const Job& job) {
  Params key = job.params;
  key["memory"] = Count{is_zero_copy(job.memory())};
  key["#variant"] = job.experiment->spec.id + ' ' + job.variant->id;
  key["#seed"] = job.seed;
  if (const std::scoped_lock lock(mutex_); known_.contains(key)) return known_.at(key);
  const VariantLaunch launch(*job.experiment, {.params = job.params, .seed = job.seed}, job.variant->id,
                             TargetGpu::of(card_.gpu));
  const Analysis analysis = for_keeping(explain::predict(launch, card_, stop_).analysis);
  const std::scoped_lock lock(mutex_);
  return known_[key] = analysis;
}

void Analyst::explain(Measurement& measurement, const Experiment& experiment, Count seed) {
  if (!is_timed(measurement) || !measurement.kernel || !measurement.memory()) return;
  // A kernel that the simulator cannot run keeps the verdict that its ceilings gave it.
  failure_of([&] {
    const Job job{&experiment,
                  &experiment.spec.variant(measurement.variant),
                  measurement.params,
                  seed,
                  0,
                  TargetGpu::of(card_.gpu)};
    const Workload workload = job.workload();
    const auto* kernels = std::get_if<KernelWork>(&workload.work);
    if (kernels == nullptr || kernels->calls.front().file->hash() != measurement.kernel->hash) return;
    measurement.analysis = analysis_of(job);
    const bool is_all_kernel = measurement.verdict == measurement.kernel_verdict;
    measurement.kernel_verdict = kernel_verdict(measurement);
    if (is_all_kernel) measurement.verdict = measurement.kernel_verdict;
  });
}

Measurement Analyst::predict(const Job& job) {
  Measurement predicted = job.blank();
  const auto why_not = failure_of([&] {
    const Workload workload = job.workload();
    predicted = job.blank(workload);
    job.check_memory(workload, {.gpu = card_.gpu});
    if (const auto why = why_unpredictable(job)) throw Refusal(*why);
    if (const auto why = why_unavailable({.gpu = card_.gpu}, job.memory())) throw Refusal(*why);
    if (const auto* kernels = std::get_if<KernelWork>(&workload.work)) {
      const KernelCall& call = kernels->calls.front();
      const int registers =
          call.file->compiled(call.name, card_.gpu.architecture()).value_or(CompiledKernel()).registers;
      predicted.kernel = {std::string(call.file->name), call.name, call.file->hash(), registers,
                          occupancy_of(call, registers, card_.gpu)};
      const Analysis analysis = analysis_of(job);
      if (const auto why = why_the_bus_is_unpredictable(analysis, card_)) throw Refusal(*why);
      predicted.analysis = analysis;
    }
    predicted.seconds = predict_seconds(workload, job.memory(), predicted.analysis, card_);
    predicted.status = Status::predicted;
    if (job.memory() == MemoryMode::registered)
      predicted.notes.push_back(
          say("registering-left-out", "Registering the memory, once, is not predicted."));
    const Demands demands = demands_of(job, workload);
    predicted.kernel_verdict = predicted.analysis
                                   ? kernel_verdict(predicted)
                                   : copy_verdict(predicted, demands, card_.gpu, card_.ceilings());
    predicted.verdict = predicted.analysis ? gpu_verdict(predicted, demands, card_.gpu, card_.ceilings())
                                           : predicted.kernel_verdict;
  });
  predicted.reason = why_not;
  return predicted;
}

}  // namespace warpglass::explain
