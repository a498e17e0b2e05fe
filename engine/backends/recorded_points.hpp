#pragma once

#include <map>
#include <set>

#include "experiments/harness/job.hpp"
#include "model/events.hpp"

namespace warpglass {

/// One experiment's recorded measurements, by what decides their times. A CPU time thus serves every
/// memory mode, a tuned one every block, and 16x16 serves for 256 where the kernel is 1D.
class RecordedPoints {
 public:
  void add(const Results& run);

  /// The job's measurement, under the job's own params. For a launch that no GPU accepts, it is skipped
  /// with that reason. Nothing if it was not recorded.
  std::optional<Measurement> replay(const Job& job) const;
  bool has(const Job& job) const;

  /// Each set of values at which something was recorded, with its seed.
  const std::set<std::pair<Params, Count>>& settings() const { return settings_; }

  /// The recorded requests that sweep.
  const std::vector<Request>& sweeps() const { return sweeps_; }

 private:
  /// Throws a Refusal for an illegal launch.
  const Measurement* find(const Job& job) const;

  std::map<Params, Measurement> measurements_;
  std::set<std::pair<Params, Count>> settings_;
  std::vector<Request> sweeps_;
};

}  // namespace warpglass
