// One SM, instruction by instruction: its warps take turns at its schedulers, and queue for its units.
#pragma once

#include <span>
#include <vector>

#include "simulator/timing/memory_path.hpp"

namespace warpglass::timing {

/// What a warp was waiting for, before it issued an instruction.
enum class Wait { nothing, memory, shared_memory, arithmetic, branch, barrier };

/// An instruction that a warp of the first scheduler issued. Times are in cycles from the launch.
struct Issue {
  int warp = 0;  ///< its place in the SM
  int line = 0;
  Wait wait = Wait::nothing;
  double waiting_from = 0;
  double ready = 0;  ///< from then on, it only waits for its turn
  double start = 0;
  double end = 0;
};

struct SmSetting {
  int block_slots = 1;         ///< the blocks that it holds at once
  double start_interval = 0;   ///< the fewest cycles between two blocks' starts
  MemoryPath::Setting memory;  ///< with no sharers, warps never wait for each other either
  std::size_t issues_to_keep = 0;
  bool clears_l1 = false;  ///< before each block
};

struct SmRun {
  struct Block {
    double start = 0;
    double end = 0;
    double weighted_cycles = 0;  ///< how long it would have taken with all the turns of its loops
  };
  std::vector<Block> blocks;
  double end = 0;
  std::vector<MemoryPath::Misses> misses;  ///< by instruction
  std::vector<double> waits;  ///< by instruction, the weighted cycles for which others waited for it
  std::vector<Issue> issues;
};

/// Runs these blocks in order, each as soon as there is room for it.
SmRun run_multiprocessor(const Costs& costs, std::span<const BlockTrace* const> blocks,
                         const SmSetting& setting);

}  // namespace warpglass::timing
