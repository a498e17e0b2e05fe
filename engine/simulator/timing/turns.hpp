// A loop of a million turns is timed from three short stretches: its start, and one in each half. The turns
// between them are skipped where the loop counts its turns, by moving its counters on. Otherwise they are
// run, and only counted.
#pragma once

#include <vector>

#include "simulator/code.hpp"
#include "simulator/timing/block_trace.hpp"
#include "simulator/timing/loops.hpp"
#include "simulator/warp.hpp"

namespace warpglass::timing {

/// Follows one warp through one loop.
class Turns {
 public:
  /// `stretch` is the number of turns in each of the three.
  Turns(const Loop& loop, int stretch) : loop_(&loop), stretch_(stretch) {}

  /// Lanes that are about to go round again, as opposed to entering the loop.
  void lead_back(simulator::Mask lanes) { returning_ |= lanes; }
  /// These lanes are at the header. Returns whether turns were skipped.
  bool begin_turn(simulator::Warp& warp, const simulator::Code& code, simulator::Mask lanes,
                  std::vector<Step>& steps);
  /// Call it before one of the loop's exit tests runs.
  void note_test(const simulator::Warp& warp, const simulator::BoundInstruction& test, int instruction,
                 simulator::Mask lanes);
  /// Gives the steps of the later stretches the weight of all the turns that they stand for.
  void weigh(std::vector<Step>& steps);

  bool is_traced() const { return turn_ < 3 * stretch_; }
  Count turn() const { return turn_; }

 private:
  /// A value in each lane, in three successive turns.
  struct Series {
    std::array<std::array<std::int64_t, warp_size>, 3> values{};
    std::array<simulator::Mask, 3> lanes{};
    bool is_erratic = false;  ///< it was once seen unsteady, so that three steady turns are mere chance

    /// Whether it changes by the same amount each turn, in all of these lanes.
    bool is_steady(simulator::Mask among, int bits) const;
    std::int64_t change(int lane, int bits) const;
  };

  Count turns_left(simulator::Mask lanes) const;
  Count turns_to_skip(Count left) const;

  const Loop* loop_;
  int stretch_;
  simulator::Mask returning_ = 0;
  Count turn_ = -1;  ///< of those that ran, counting from 0
  Count skipped_ = 0;
  std::size_t weighted_from_ = 0;  ///< the first step of the second stretch
  std::vector<Series> carried_;
  std::vector<Series> tests_;  ///< the differences between what they compare
};

}  // namespace warpglass::timing
