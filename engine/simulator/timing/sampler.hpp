#pragma once

#include <map>
#include <stop_token>

#include "simulator/device.hpp"
#include "simulator/timing/block_trace.hpp"
#include "simulator/timing/machine_code.hpp"

namespace warpglass::timing {

/// Traces single blocks of one launch, on demand, and keeps count of the work that this has taken.
class Sampler {
 public:
  /// A block's trace is cut down until it has about `block_steps`, if its loops allow that.
  Sampler(simulator::Device& device, const simulator::Kernel& kernel, const Launch& launch,
          const std::vector<std::string>& arguments, const MachineCode& code, int fetch_sectors,
          Count block_steps, std::stop_token stop);

  /// Throws a Refusal for a block that does not end, and an Error after a stop.
  const BlockTrace& block(Dim3 at);

  const Launch& launch() const { return launch_; }
  const simulator::Memory& memory() const { return device_.memory(); }
  Count blocks() const { return std::ssize(traces_); }
  /// In steps, or in whatever takes as long. Budgets are of work and not of time, so that every computer
  /// predicts the same.
  Count work() const { return work_; }
  Count work_per_block() const { return work_ / std::max<Count>(blocks(), 1); }

 private:
  simulator::Device& device_;
  const simulator::Kernel& kernel_;
  Launch launch_;
  const std::vector<std::string>& arguments_;
  const MachineCode& code_;
  int fetch_sectors_;
  Count block_steps_;
  std::stop_token stop_;
  int stretch_ = 32;
  Count work_ = 0;
  std::map<Count, BlockTrace> traces_;
};

}  // namespace warpglass::timing
