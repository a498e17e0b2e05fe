#pragma once

#include <memory>

#include "experiments/harness/gpu_host.hpp"
#include "experiments/harness/job.hpp"
#include "experiments/harness/trial.hpp"

namespace warpglass {

/// A job that has run once and been checked.
struct Checked {
  Measurement measurement;                     ///< `verified` but with no times yet, or `wrong`
  std::vector<std::unique_ptr<Trial>> trials;  ///< the last is the one to time; it may use those before it
  std::optional<double> setup_seconds;

  Trial& trial() const { return *trials.back(); }
};

/// Verifies and times jobs, one at a time. Neighbouring jobs with the same arrays share them, since
/// allocating takes longer than measuring. Calls throw an Error for what goes wrong on the way.
class Runner {
 public:
  /// `gpu` may be null if no job is for the GPU.
  Runner(OpenGpu* gpu, Machine machine) : open_(gpu), machine_(std::move(machine)) {}

  /// Its trials last until a job with other arrays is checked.
  Checked check(const Job& job, const Workload& workload);

  /// Checks, warms up and samples. Nothing if it was stopped.
  std::optional<Measurement> measure(const Job& job, const Workload& workload, const SamplingRule& rule,
                                     bool with_timeline, const std::stop_token& stop);

  /// Those of the job last checked.
  const ArraySet& arrays() const { return arrays_.value(); }

  /// Drops the arrays, whose inputs a wrong or failed job may have spoiled.
  void forget_arrays() { arrays_.reset(); }

 private:
  void provide_arrays(const Job& job, const Workload& workload);
  void add_trials(Checked& checked, const Job& job, const Workload& workload);
  void add_doubts(Measurement& measurement, const Job& job, const std::vector<Sample>& samples) const;

  OpenGpu* open_;
  Machine machine_;
  std::optional<ArraySet> arrays_;
  Params arrays_key_;
};

}  // namespace warpglass
