// The one routine that checks a launch, whether all of it or as much as a budget allows.
#pragma once

#include "explain/launch_setup.hpp"

namespace warpglass::explain {

struct Check {
  simulator::Summary summary;
  std::optional<Message> mismatch;  ///< against the right answers; only looked for after a whole trace
  Count chosen_blocks = 0;          ///< of the first launch, whether or not the trace got to their end

  bool passed() const { return summary.complete && summary.findings.empty() && !mismatch; }
};

/// Runs every launch, with the blocks that the options name or else all of them, and verifies the outputs.
Check check(Simulation& simulation, const simulator::Options& options = {},
            simulator::Observer* observer = nullptr);

/// The same on fresh buffers.
Check check(const LaunchSetup& setup, const simulator::Options& options = {},
            simulator::Observer* observer = nullptr);

/// Bounds work and not time, so that every computer finds the same.
struct Budget {
  Count instructions = 2'000'000;  ///< warp instructions, for the launch and for any one block
  Count blocks = 4096;
};

/// Checks the first and last blocks of the first launch, as many as the budget allows but at least two.
Check check_within(const LaunchSetup& setup, Budget budget, const std::stop_token& stop = {});

/// Says how much of the launch such a check traced.
Message extent_of(const Check& checked, const Launch& launch, Budget budget);

}  // namespace warpglass::explain
