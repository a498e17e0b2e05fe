#include "simulator/checks/ordering.hpp"

#include <algorithm>
#include <utility>

namespace warpglass::simulator {

Ordering::Ordering(int warps, Time last_time, Publications& publications)
    : last_time_(last_time), publications_(publications), warp_met_(warps) {}

void Ordering::start_block(Count number) {
  block_ = number;
  now_ = barrier_ = 0;
  std::ranges::fill(warp_met_, 0);
  lanes_met_.clear();
  if (!std::exchange(has_signalled_, false) && !within_block_.fenced.empty()) return;
  const std::vector<Time> never(warp_met_.size());
  within_block_ = across_blocks_ = {never, never, never, never};
}

Time Ordering::tick() {
  return now_ < last_time_ ? ++now_ : now_;
}

void Ordering::block_barrier() {
  barrier_ = tick();
  if (!has_signalled_) return;
  for (Scope* scope : {&within_block_, &across_blocks_})
    std::ranges::fill(scope->observed, std::ranges::max(scope->observed));
}

void Ordering::warp_barrier(int warp, Mask lanes) {
  tick();
  if (lanes == all_lanes) return void(warp_met_[warp] = now_);
  lanes_met_.resize(warp_met_.size() * warp_size);
  for_each_lane(lanes, [&](int lane) {
    for_each_lane(lanes, [&](int other) { lanes_met_[warp * warp_size + lane][other] = now_; });
  });
}

void Ordering::fence(int warp, bool reaches_other_blocks) {
  has_signalled_ = true;
  tick();
  for (Scope* scope : {&within_block_, reaches_other_blocks ? &across_blocks_ : &within_block_}) {
    scope->fenced[warp] = now_;
    scope->barrier_at_fence[warp] = barrier_;
  }
}

/// A signal publishes what its own warp's fence covers, and what any fence before the last barrier does.
void Ordering::publish(Scope& scope, int warp) const {
  Time for_all = 0;
  for (int other = 0; other < std::ssize(scope.fenced); ++other) {
    if (other != warp && scope.fenced[other] > barrier_) continue;
    for_all = std::max(for_all, scope.barrier_at_fence[other]);
    scope.published[other] = std::max(scope.published[other], scope.fenced[other]);
  }
  for (Time& published : scope.published) published = std::max(published, for_all);
}

void Ordering::signal(int warp, bool in_global_memory) {
  if (!has_signalled_) return;
  publish(within_block_, warp);
  if (!in_global_memory) return;
  publish(across_blocks_, warp);
  publications_[block_] = across_blocks_.published;
}

void Ordering::observe(int warp, bool in_global_memory) {
  has_signalled_ = true;
  within_block_.observed[warp] = tick();
  if (in_global_memory) across_blocks_.observed[warp] = now_;
}

bool Ordering::precedes(const Earlier& earlier, int thread) const {
  const int warp = thread / warp_size;
  const int other = earlier.thread / warp_size;
  if (earlier.block != block_) {
    if (!has_observed_other_blocks(warp)) return false;
    const auto published = publications_.find(earlier.block);
    return earlier.is_signal || (published != publications_.end() && earlier.time < published->second[other]);
  }
  if (earlier.time < ordered_before() || earlier.thread == thread) return true;
  if (other == warp) {
    const Time met = lanes_met_.empty() ? 0 : lanes_met_[thread][earlier.thread % warp_size];
    if (earlier.time < std::max(met, warp_met_[warp])) return true;
  }
  return within_block_.observed[warp] > earlier.time &&
         (earlier.is_signal || earlier.time < within_block_.published[other]);
}

}  // namespace warpglass::simulator
