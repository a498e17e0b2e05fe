#pragma once

#include "warps/subject.hpp"

namespace warpglass::warps {

/// What came of tracing a whole launch.
struct Check {
  simulator::Summary summary;
  std::optional<Message> mismatch;  ///< against the experiment's right answers; not looked for if cut short

  bool passed() const { return summary.complete && summary.findings.empty() && !mismatch; }
};

/// Runs every block of every launch, then verifies the outputs as a run on the GPU would. Throws a Refusal
/// for a launch that would take minutes.
Check check(const Subject& subject, const simulator::Options& options = {});

}  // namespace warpglass::warps
