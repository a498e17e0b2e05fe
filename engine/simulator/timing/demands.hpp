#pragma once

#include <vector>

#include "simulator/timing/costs.hpp"
#include "simulator/timing/memory_path.hpp"

namespace warpglass::timing {

/// What one block asks for.
struct BlockDemand {
  Demand traced{};  ///< by the steps that were written down
  Demand whole{};   ///< with those that they stand for
  WorkCounts counts;
};

/// `misses` tells how each load fared in L1. It also adds each instruction's part to `by_instruction`,
/// `times` over.
BlockDemand demand_of(const BlockTrace& trace, const Costs& costs,
                      const std::vector<MemoryPath::Misses>& misses, std::vector<Demand>& by_instruction,
                      double times);

}  // namespace warpglass::timing
