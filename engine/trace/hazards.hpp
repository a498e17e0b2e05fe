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
  };

  struct Verdict {
    int unwritten = -1;  ///< the first lane that read unwritten bytes
    int racing = -1;     ///< the first lane in a race
    Touch rival;
    Operation rival_operation = Operation::load;
  };

  /// `grain` is the width of the program's narrowest access, 4 at most.
  Hazards(Count bytes, int grain, int warps);

  void start_block();
  void block_barrier();
  void warp_barrier(int warp, Mask lanes);

  /// For the `lanes` of a request whose addresses are good. `changed` has those that wrote a new value.
  Verdict touch(const Access& access, Mask lanes, Mask changed);

 private:
  struct Cell {
    Touch write;
    Touch read;
    Touch earlier_read;  ///< by another thread, and of another warp if there was one
    Operation writer = Operation::load;
  };

  /// A read matters only to a write before the next barrier. Most meet none, so they wait here, and reach
  /// the cells only if one comes.
  struct Read {
    Touch first;  ///< as for lane 0
    Mask lanes = 0;
    int grains = 0;
    std::array<std::uint32_t, warp_size> cells;
  };

  Verdict read(const Access& access, Mask lanes);
  void settle_reads();
  void check(Verdict& verdict, int lane, const Touch& earlier, Operation operation, int thread) const;
  bool unordered(const Touch& earlier, int thread) const;

  int grain_bits_;
  std::vector<Cell> cells_;
  std::vector<Read> reads_;
  std::vector<std::array<Count, warp_size>> met_;  ///< when a thread last met each lane of its warp
  Count now_ = 0;
  Count block_start_ = 0;
  Count barrier_ = 0;
};

}  // namespace warpglass::trace
