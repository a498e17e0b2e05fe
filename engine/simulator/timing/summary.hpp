#pragma once

#include <vector>

#include "simulator/timing/costs.hpp"

namespace warpglass::timing {

/// What the model has found for a whole launch, in cycles.
struct Totals {
  double cycles = 0;
  double latency = 0;  ///< what it would take if no unit ever had a queue
  Demand card{};
  Demand busiest_sm{};
  WorkCounts counts;
  std::vector<Demand> by_instruction;
  std::vector<double> waits;  ///< by instruction, in proportion to how long warps wait for it
};

/// `launching` is the fixed cost of the launch, in seconds.
Analysis summarize(const Totals& totals, const Costs& costs, const Launch& launch, double launching);

}  // namespace warpglass::timing
