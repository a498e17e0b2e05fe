#include "simulator/counters/counter.hpp"

namespace warpglass::simulator {
namespace {

Count lanes_in(Mask mask) {
  return mask == all_lanes ? warp_size : std::popcount(mask);
}

}  // namespace

Counter::Counter(const LaunchContext& context)
    : context_(context), instructions_(context.program().code.size() + 1) {}

void Counter::ran(int first, int end, Mask lanes) {
  const Count threads = lanes_in(lanes);
  instructions_[first].change.add({1, threads});
  instructions_[end].change.add({-1, -threads});
}

void Counter::access(const Access& access) {
  Tally::Counts*& counts = instructions_[access.at.instruction].by_space[static_cast<int>(access.space)];
  if (counts == nullptr)
    counts = &counted_.sites[{access.at.line, access.space, access.operation, access.width}];
  const Cost cost = costs_(access);
  counts->add({1, lanes_in(access.active), cost.sectors, cost.useful_bytes, cost.wavefronts, cost.conflicts,
               cost.collisions});
}

void Counter::branch(const Branch& branch) {
  Tally::Branches& counts = instructions_[branch.at.instruction].branches;
  ++counts.executed;
  if (branch.divergent()) ++counts.divergent;
}

void Counter::barrier(const Barrier& barrier) {
  ++counted_.barriers;
  if (barrier.arrived < context_.launch.block.product()) ++counted_.partial_barriers;
}

Tally Counter::tally() const {
  Tally tally = counted_;
  Tally::Instructions runs;
  auto counts = instructions_.begin();
  for (const Instruction& instruction : context_.program().code) {
    runs.add(counts->change);
    if (runs.warps > 0) {
      tally.lines[instruction.line].add(runs);
      tally.pipes[instruction.pipe].add(runs);
    }
    if (counts->branches.executed > 0) tally.add({.branches = {{instruction.line, counts->branches}}});
    ++counts;
  }
  return tally;
}

}  // namespace warpglass::simulator
