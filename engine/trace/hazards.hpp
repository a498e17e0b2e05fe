#pragma once

#include <vector>

#include "trace/events.hpp"

namespace warpglass::trace {

/// Finds races and reads of unwritten bytes in one block's shared memory. Two accesses race if one writes
/// and no barrier lies between them, in whichever order the tracer happened to run them.
class Hazards {
 public:
  /// One thread's access.
  struct Touch {
    Count time = 0;
    int thread = 0;
    int line = 0;
    Operation operation = Operation::load;
  };

  struct Verdict {
    bool unwritten = false;
    Touch rival;  ///< its time is 0 if there is no race
  };

  /// `grain` is the width of the program's narrowest access, 4 at most.
  Hazards(Count bytes, int grain, int warps);

  void start_block() { block_start_ = barrier_ = ++now_; }
  void block_barrier() { barrier_ = ++now_; }
  void warp_barrier(int warp, Mask lanes);

  /// `same_value` is for a store that leaves the bytes as they were.
  Verdict touch(Touch access, std::uint64_t address, int width, bool same_value);

 private:
  struct Cell {
    Touch write;
    Touch read;
    Touch earlier_read;  ///< by another thread, and of another warp if there was one
  };

  bool unordered(const Touch& earlier, int thread) const;

  int grain_bits_;
  std::vector<Cell> cells_;
  std::vector<std::array<Count, warp_size>> met_;  ///< when a thread last met each lane of its warp
  Count now_ = 0;
  Count block_start_ = 0;
  Count barrier_ = 0;
};

}  // namespace warpglass::trace
