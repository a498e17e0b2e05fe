#pragma once

#include <map>
#include <mutex>
#include <stop_token>

#include "experiments/harness/job.hpp"
#include "model/events.hpp"

namespace warpglass::explain {

/// Brings the timing model to an experiment's measurements, on one card. It remembers its analyses, which
/// several memory modes share. Any thread may use it.
class Analyst {
 public:
  Analyst(const CardProfile& card, std::stop_token stop) : card_(card), stop_(std::move(stop)) {}

  /// Gives a timed measurement of one of our kernels its analysis, and the verdicts that follow from that.
  /// Any other is left as it is.
  void explain(Measurement& measurement, const Experiment& experiment, Count seed);

  /// Returns the job's predicted times, or else a skipped measurement that says why there are none.
  Measurement predict(const Job& job);

 private:
  /// Throws an Error for a kernel that cannot be predicted.
  Analysis analysis_of(const Job& job);

  CardProfile card_;
  std::stop_token stop_;
  std::mutex mutex_;
  std::map<Params, Analysis> known_;
};

/// Why the model cannot predict this job on the GPU, as far as that is known without a trace.
std::optional<Message> why_unpredictable(const Job& job);

}  // namespace warpglass::explain
