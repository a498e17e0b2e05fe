#pragma once

#include <map>

#include "explain/launch_setup.hpp"
#include "simulator/counters/cost.hpp"

namespace warpglass::explain {

/// Requests of one kind, added up.
struct Requests {
  Count count = 0;
  Count sectors = 0;         ///< global
  Count fewest_sectors = 0;  ///< global: that could hold the bytes which each request asks for
  Count conflicts = 0;       ///< shared

  void add(const simulator::Cost& cost) {
    ++count;
    sectors += cost.sectors;
    fewest_sectors += ceil_div(cost.useful_bytes, simulator::sector_bytes);
    conflicts += cost.conflicts;
  }

  /// Any conflict, or half as many sectors again as are needed. A warp that is only misaligned is below that.
  bool wasteful() const { return conflicts > 0 || (sectors > 0 && 2 * sectors >= 3 * fewest_sectors); }
};

/// What one source line does.
struct LineCost {
  std::map<simulator::Operation, Requests> global;
  std::map<simulator::Operation, Requests> shared;
  Count branches = 0;
  Count divergent = 0;  ///< the branches at which a warp diverges
};

struct LineCosts {
  std::map<int, LineCost> lines;  ///< counting from 1
  bool whole_block = true;        ///< false if only the start of the block's work was traced
  std::vector<simulator::Finding> findings;
};

/// Traces the launch's first block, or as much of a long one as takes a moment.
LineCosts trace_lines(const LaunchSetup& setup, const std::stop_token& stop = {});

}  // namespace warpglass::explain
