#pragma once

#include <map>

#include "simulator/checks/marks.hpp"
#include "simulator/checks/shadow.hpp"

namespace warpglass::simulator {

/// What the workers' checks for races have in common.
class GlobalHistory {
 public:
  explicit GlobalHistory(const LaunchContext& context);

  Shadow& shadow_of(const Allocation& allocation);
  Publications& publications() { return publications_; }

 private:
  const LaunchContext& context_;
  std::map<const Allocation*, Shadow> shadows_;
  Publications publications_;
};

/// Finds races in shared and global memory. Two accesses race if one of them writes and nothing orders them,
/// in whichever order the simulator happened to run them. While blocks run in parallel, it throws NeedsOrder
/// before any of them could see the difference.
class RaceCheck final : public Observer {
 public:
  RaceCheck(const LaunchContext& context, GlobalHistory& history, Findings& findings, Marks& marks);

  std::vector<Event> wants() const override {
    return {Event::block, Event::touch, Event::collective, Event::fence, Event::barrier};
  }
  void block(Count, Count number, std::span<Warp>) override;
  void touch(const Touch& touch) override;
  void collective(const Collective& collective) override;
  void fence(const Warp& warp, const Instruction& instruction) override;
  void barrier(const Barrier&) override;

 private:
  /// A touch as the shadow sees it.
  struct Visit {
    const Touch& touch;
    Shadow& shadow;
    Record first;  ///< as for lane 0
    Record floor;  ///< records below it are of earlier blocks; 0 in shared memory, where those do not count
    bool is_confirmation = false;
  };

  /// A read of shared memory matters only to a write before the next barrier. Most meet none, so they wait
  /// here, and reach the shadow only if one comes.
  struct WaitingRead {
    WaitingRead(const Touch& from, Record record) : offsets(from.offsets), touch(from), first(record) {}

    Words offsets;
    Touch touch;  ///< whose own offsets are gone
    Record first;
  };

  /// The bytes from `start` up to `end`.
  struct Range {
    Count start = INT64_MAX;
    Count end = 0;

    bool overlaps(const Range& other) const { return start < other.end && other.start < end; }
    void add(const Range& other) { *this = {std::min(start, other.start), std::max(end, other.end)}; }
  };

  Record record_for(const BoundInstruction& step, int thread) const;
  void touch_shared(const Touch& touch, Record first);
  void settle_reads();
  void visit(const Visit& visit);
  bool visit_run(const Visit& visit, int lane, Count cell, int cells, int cells_per_lane_bits);
  void visit_lane(const Visit& visit, int lane);
  void read_cell(const Visit& visit, int lane, Count cell, unsigned bytes);
  void write_cell(const Visit& visit, int lane, Count cell);
  void confirm(const Suspicion& read);

  bool is_settled(Record earlier, Record own, Record floor) const;
  bool races(const Visit& visit, Record earlier, Record own) const;
  bool may_meet(const Instruction& one, const Instruction& other) const;
  bool is_signal(const Instruction& instruction) const;
  bool stores_same_value(const Visit& visit, int lane, Count cell, Record earlier) const;
  Suspicion race_with(const Visit& visit, int lane, Count cell, Record earlier) const;
  void follow_clock();
  void start_interval();

  const LaunchContext& context_;
  GlobalHistory& history_;
  Findings& findings_;
  Marks& marks_;
  RecordLayout layout_;
  Ordering ordering_;
  bool has_fences_;
  Shadow shared_;
  std::span<Warp> warps_;
  Count block_ = 0;
  Record now_ = 0;      ///< the record of this block and time, with no instruction or thread
  Record ordered_ = 0;  ///< this block's records below it are behind a barrier
  std::vector<WaitingRead> waiting_reads_;
  Range waiting_bytes_;
  Range written_bytes_;  ///< of shared memory, since the last barrier
};

}  // namespace warpglass::simulator
