#include "simulator/timing/turns.hpp"

#include <algorithm>
#include <limits>

namespace warpglass::timing {
namespace {

using simulator::Mask;

/// After this many turns, a loop that can end on its data is taken to run until its counter ends it.
constexpr Count patience = 1 << 14;

std::int64_t difference(std::uint64_t a, std::uint64_t b, int bits) {
  return static_cast<std::int64_t>(ptx::Type{'s', bits}.extend(a - b));
}

}  // namespace

std::int64_t Turns::Series::change(int lane, int bits) const {
  return difference(values[2][lane], values[1][lane], bits);
}

bool Turns::Series::is_steady(Mask among, int bits) const {
  bool steady = (among & ~(lanes[0] & lanes[1] & lanes[2])) == 0;
  simulator::for_each_lane(among, [&](int lane) {
    steady = steady && change(lane, bits) == difference(values[1][lane], values[0][lane], bits);
  });
  return steady;
}

bool Turns::begin_turn(simulator::Warp& warp, const simulator::Code& code, Mask lanes,
                       std::vector<Step>& steps) {
  if ((returning_ & lanes) == 0) weigh(steps);
  returning_ &= ~lanes;
  if (++turn_ == stretch_) weighted_from_ = steps.size();
  // The last three turns of a stretch show how the registers change.
  const Count to_go = (stretch_ - turn_ % stretch_) % stretch_;
  if (turn_ == 0 || to_go > 2) return false;
  carried_.resize(loop_->carried.size());
  for (std::size_t i = 0; i < carried_.size(); ++i) {
    carried_[i].lanes[2 - to_go] = lanes;
    for (int lane = 0; lane < warp_size; ++lane)
      carried_[i].values[2 - to_go][lane] =
          static_cast<std::int64_t>(warp.value(code.slot_of(loop_->carried[i]), lane));
  }
  if (to_go > 0) return false;

  for (Series& test : tests_) test.is_erratic = test.is_erratic || !test.is_steady(lanes, 64);
  const Count skip = turns_to_skip(turns_left(lanes));
  for (Series& test : tests_) test.lanes = {};
  if (skip <= 0) return false;
  for (std::size_t i = 0; i < carried_.size(); ++i) {
    const ptx::Register number = loop_->carried[i];
    const int bits = code.program().registers[number].is_wide ? 64 : 32;
    if (!carried_[i].is_steady(lanes, bits)) continue;
    simulator::for_each_lane(lanes, [&](int lane) {
      const simulator::Slot slot = code.slot_of(number);
      const std::uint64_t moved =
          warp.value(slot, lane) + static_cast<std::uint64_t>(carried_[i].change(lane, bits)) * skip;
      simulator::write(warp.registers.data(), {slot.low, bits == 64 ? slot.high : simulator::discard_slot},
                       lane, moved);
    });
  }
  skipped_ += skip;
  return true;
}

void Turns::note_test(const simulator::Warp& warp, const simulator::BoundInstruction& test, int instruction,
                      Mask lanes) {
  const Count to_go = stretch_ - 1 - turn_ % stretch_;
  if (turn_ < 0 || to_go > 2) return;
  tests_.resize(loop_->exit_tests.size());
  Series& series = tests_[std::ranges::find(loop_->exit_tests, instruction) - loop_->exit_tests.begin()];
  series.lanes[2 - to_go] = lanes;
  const ptx::Type type = test.instruction->type;
  // A test for equality says nothing of signs, and a counter that it ends may wrap around.
  const int bits = type.kind == 'u' ? 64 : type.bits;
  for (int lane = 0; lane < warp_size; ++lane)
    series.values[2 - to_go][lane] = difference(type.extend(warp.value(test.in[0], lane)),
                                                type.extend(warp.value(test.in[1], lane)), bits);
}

/// Returns the turns until the first of these lanes leaves; 0 if that cannot be told.
Count Turns::turns_left(Mask lanes) const {
  constexpr Count never = std::numeric_limits<Count>::max();
  const bool is_patient = turn_ < patience;
  if (loop_->has_other_exits && is_patient) return 0;
  Count left = never;
  for (const Series& test : tests_) {
    if (test.is_erratic) {
      if (is_patient) return 0;
      continue;
    }
    simulator::for_each_lane(lanes, [&](int lane) {
      const double turns =
          -static_cast<double>(test.values[2][lane]) / static_cast<double>(test.change(lane, 64));
      if (turns >= 0 && turns < 0x1p60) left = std::min(left, static_cast<Count>(turns));
    });
  }
  return left == never ? 0 : left;
}

/// The second stretch lies a quarter of the way along and the third three quarters, so that work which grows
/// with the counter is weighed rightly. Whole stretches are skipped, to keep the accesses' alignment.
Count Turns::turns_to_skip(Count left) const {
  Count skip = left - 2;
  if (turn_ == stretch_) skip = (left - 2 * Count{stretch_}) / 4;
  if (turn_ == 2 * Count{stretch_}) skip = (left - stretch_) / 3 * 2;
  return skip / stretch_ * stretch_;
}

void Turns::weigh(std::vector<Step>& steps) {
  const Count ran = turn_ + 1;
  const Count traced = std::min(ran, 3 * Count{stretch_});
  if (ran + skipped_ > traced) {
    const auto weight = static_cast<float>(ran + skipped_ - stretch_) / static_cast<float>(traced - stretch_);
    for (Step& step : std::span(steps).subspan(weighted_from_)) {
      if (loop_->contains(step.instruction)) step.weight *= weight;
    }
  }
  turn_ = -1;
  skipped_ = 0;
  for (Series& test : tests_) {
    test.lanes = {};
    test.is_erratic = false;
  }
}

}  // namespace warpglass::timing
