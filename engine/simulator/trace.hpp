#pragma once

#include "simulator/counters/tally.hpp"
#include "simulator/device.hpp"
#include "simulator/finding.hpp"

namespace warpglass::simulator {

struct Summary : LaunchResult {
  std::vector<Finding> findings;  ///< the first of each kind on each line
  Tally tally;

  /// Takes in a later launch.
  void add(const Summary& later);
};

/// Launches a kernel with every check and counter watching. With an `observer` of the caller's too, the
/// blocks run in order on the calling thread. Throws a Refusal as Device::launch() does.
Summary trace(Device& device, const Kernel& kernel, const Launch& launch,
              const std::vector<std::string>& arguments, Options options = {}, Observer* observer = nullptr);

/// The same with a further observer for each executor, so that the blocks can run in parallel.
Summary trace_with(Device& device, const Kernel& kernel, const Launch& launch,
                   const std::vector<std::string>& arguments, Options options, Watchers& further);

}  // namespace warpglass::simulator
