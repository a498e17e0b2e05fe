#pragma once

#include "own/form.hpp"
#include "own/timing.hpp"
#include "warps/any_launch.hpp"
#include "warps/pairing.hpp"

namespace warpglass::own {

/// What a bounded trace of a launch found. The bounds are on work and not on time, so that every machine
/// finds the same.
struct Survey {
  warps::LineCosts costs;           ///< of the first block, with the findings of all that were traced
  std::vector<std::string> faults;  ///< a sentence for each of those findings
  Message extent;                   ///< says how much was traced
  bool whole = false;
  bool guessed = false;  ///< the launch and the arguments were, so the trace proves nothing
  std::string output;
  bool output_cut = false;
  std::vector<std::string> unset;  ///< the kernel's variables that only host code could have filled
};

/// A kernel with a form filled in, decoded and ready to trace. It never changes, so threads may share it.
class Trial {
 public:
  /// Throws a Refusal for a form that does not fit, or a kernel that the tracer cannot run.
  Trial(const Opened& opened, Kernel kernel, Form form);

  const TimingJob& job() const { return job_; }

  /// Traces every block of a small launch, and the first and last blocks of a large one. Throws a Refusal.
  Survey survey(const std::stop_token& stop = {}) const;

  /// Beyond the last block or warp, it takes the last.
  warps::Strand strand(Count block, int warp, std::size_t steps, const std::stop_token& stop = {}) const;

 private:
  /// With its buffers as they are at the start. It refers to this object.
  warps::AnyLaunch fresh() const;
  std::string explain(simulator::Finding finding) const;

  Kernel kernel_;
  Form form_;
  TimingJob job_;
  simulator::Kernel decoded_;
};

}  // namespace warpglass::own
