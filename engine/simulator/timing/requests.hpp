#pragma once

#include <map>

#include "simulator/counters/cost.hpp"
#include "simulator/timing/block_trace.hpp"
#include "simulator/timing/machine_code.hpp"

namespace warpglass::timing {

/// Turns the accesses of one block into requests and their cache lines.
class RequestBuilder {
 public:
  explicit RequestBuilder(const MachineCode& code) : code_(code) {}

  /// Returns the number of the new request.
  int add(BlockTrace& trace, const simulator::Access& access);
  /// Call it after a block's last access.
  void finish(BlockTrace& trace);

 private:
  void add_shared_atomic(BlockTrace& trace, const simulator::Access& access, bool is_combined);

  const MachineCode& code_;
  simulator::CostCache costs_;
  /// The loops that compare and swap. Those of different warps that run at the same time get in each other's
  /// way.
  struct Rivals {
    std::map<std::uint64_t, int> lanes_at;
    std::vector<std::pair<int, std::uint64_t>> requests;  ///< each with the word that most of its lanes want
  };
  std::map<std::pair<int, int>, Rivals>
      rivals_;                               ///< by instruction, and by how often a warp has run it before
  std::map<std::pair<int, int>, int> runs_;  ///< by instruction and warp
};

/// Sets each line's `fresh` and `distance`. DRAM moves `fetch_sectors` neighbouring sectors at once.
void find_reuse(BlockTrace& trace, int fetch_sectors);
/// Returns the sectors that DRAM moves to serve these.
unsigned fetched_with(unsigned sectors, int fetch_sectors);

/// Finds the stores that are followed at once by another to the same sectors.
void merge_stores(BlockTrace& trace);

/// Sets each step's `awaits_loads`, which find_reuse() needs.
void find_waits(BlockTrace& trace);

}  // namespace warpglass::timing
