#pragma once

#include <unordered_map>

#include "simulator/events.hpp"

namespace warpglass::simulator {

/// A block's clock, which ticks whenever its threads synchronize.
using Time = std::uint32_t;

/// For each block that has signalled after a fence, and each of its warps: the time before which that warp's
/// accesses are published. Only the block whose turn it is uses this.
using Publications = std::unordered_map<Count, std::vector<Time>>;

/// Knows which of a block's accesses certainly come before which. Barriers order them, and so does a fence
/// followed by a signal that the other thread has seen. It follows fences and signals by warp, not by thread
/// or address.
class Ordering {
 public:
  Ordering(int warps, Time last_time, Publications& publications);

  void start_block(Count number);
  void block_barrier();
  void warp_barrier(int warp, Mask lanes);
  void fence(int warp, bool reaches_other_blocks);

  /// The warp has written something that another may poll, or has polled something.
  void signal(int warp, bool in_global_memory);
  void observe(int warp, bool in_global_memory);

  Time now() const { return now_; }

  /// Accesses before this time are ordered before all that follow. Once the clock has run out, that is all of
  /// them.
  std::uint64_t ordered_before() const { return now_ == last_time_ ? std::uint64_t{now_} + 1 : barrier_; }

  bool has_observed_other_blocks(int warp) const { return across_blocks_.observed[warp] != 0; }

  struct Earlier {
    Count block;  ///< its number
    int thread;
    Time time;
    bool is_signal;
  };

  /// Whether that access comes before whatever `thread` of this block does now.
  bool precedes(const Earlier& earlier, int thread) const;

 private:
  /// Each has an entry for each warp.
  struct Scope {
    std::vector<Time> fenced;            ///< its last fence
    std::vector<Time> barrier_at_fence;  ///< that fence also covers the whole block's accesses before this
    std::vector<Time> published;
    std::vector<Time> observed;  ///< when it last polled
  };

  Time tick();
  void publish(Scope& scope, int warp) const;

  Time last_time_;
  Publications& publications_;
  Count block_ = 0;
  Time now_ = 0;
  Time barrier_ = 0;
  bool has_signalled_ = false;  ///< whether the scopes hold anything
  Scope within_block_;
  Scope across_blocks_;
  std::vector<Time> warp_met_;  ///< when all of a warp's lanes last met
  std::vector<std::array<Time, warp_size>>
      lanes_met_;  ///< when a thread last met each lane, if only some did
};

}  // namespace warpglass::simulator
