#include "simulator/timing/recorder.hpp"

#include <algorithm>
#include <utility>

#include "simulator/timing/schedule.hpp"

namespace warpglass::timing {

using ptx::Op;
using simulator::Mask;

void Recorder::block(Count block, Count, std::span<simulator::Warp> warps) {
  trace_ = {block, std::vector<std::vector<Step>>(warps.size())};
  WarpState fresh{.makers = std::vector(code_.program.registers.size(), Step::none)};
  for (const Loop& loop : code_.loops.all) fresh.loops.emplace_back(loop, limits_.stretch);
  warps_.assign(warps.size(), fresh);
  for (simulator::Warp& warp : warps) warp.watched = true;
}

bool Recorder::follow_loops(simulator::Warp& warp, const simulator::BoundInstruction& bound, int at,
                            Mask lanes, Mask active) {
  WarpState& state = warps_[warp.index];
  const ptx::Instruction& instruction = *bound.instruction;
  bool is_traced = true;
  for (int number = code_.loops.innermost[at]; number >= 0; number = code_.loops.all[number].parent) {
    const Loop& loop = code_.loops.all[number];
    Turns& turns = state.loops[number];
    if (at == loop.header && turns.begin_turn(warp, context_->code, lanes, trace_.warps[warp.index]))
      ++state.hops;
    if (instruction.op == Op::compare && std::ranges::count(loop.exit_tests, at) > 0)
      turns.note_test(warp, bound, at, lanes);
    const Mask jumping = instruction.op == Op::branch ? active : 0;
    if (jumping != 0 && instruction.target == loop.header) turns.lead_back(jumping);
    if (at + 1 == loop.header) turns.lead_back(lanes & ~jumping);
    is_traced = is_traced && turns.is_traced();
  }
  return is_traced;
}

void Recorder::instruction(simulator::Warp& warp, const simulator::BoundInstruction& bound, Mask lanes,
                           Mask active) {
  if (++executed_ > limits_.executed || trace_.steps + std::ssize(trace_.lines) > limits_.steps)
    throw simulator::SeenEnough();
  const int at = static_cast<int>(bound.instruction - code_.program.code.data());
  WarpState& state = warps_[warp.index];
  state.awaits_request = Step::none;
  if (!follow_loops(warp, bound, at, lanes, active)) return;

  const MachineInstruction& made = code_.instructions[at];
  const int loop = code_.loops.innermost[at];
  const Count part =
      loop >= 0 && code_.is_unrolled[loop] ? state.loops[loop].turn() % MachineCode::unrolling : -1;
  if (made.starts_region && part <= 0) state.starts_region = true;
  if (made.steers_loop && part != MachineCode::unrolling - 1) return;
  add_step(warp.index, at, lanes, active);
  if (!made.is_predicated || active != lanes) return;
  for (int skipped = at + 1; skipped < bound.instruction->target; ++skipped)
    add_step(warp.index, skipped, 0, 0);
}

void Recorder::add_step(int warp, int at, Mask lanes, Mask active) {
  WarpState& state = warps_[warp];
  std::vector<Step>& steps = trace_.warps[warp];
  const ptx::Instruction& instruction = code_.program.code[at];
  Step step{.instruction = at, .hops = state.hops};
  for (const ptx::Register read : instruction.reads()) {
    // Of more sources than there is room for, the latest are the likeliest to keep it waiting.
    int& earliest = *std::ranges::min_element(step.sources);
    if (read >= ptx::carry_register && std::ranges::count(step.sources, state.makers[read]) == 0)
      earliest = std::max(earliest, state.makers[read]);
  }

  int maker = static_cast<int>(steps.size());
  // The three fragments go in, the product waits for them, and what comes out is the product's.
  if (instruction.op == Op::matrix_in)
    state.fragments[instruction.flags] =
        std::max(state.fragments[instruction.flags], std::ranges::max(step.sources));
  if (instruction.op == Op::matrix_product) {
    step.sources = state.fragments;
    state.fragments.fill(Step::none);
    state.last_product = maker;
  }
  if (instruction.op == Op::matrix_out) step.sources[0] = state.last_product;
  if (code_.instructions[at].instructions == 0) {
    maker = instruction.merged == ptx::Merged::follows ? state.last_load : std::ranges::max(step.sources);
  } else {
    const bool branches = instruction.op == Op::branch;
    step.lanes = static_cast<std::uint8_t>(std::popcount(branches ? lanes : active));
    step.jumps = branches && active != 0;
    step.diverges = step.jumps && active != lanes;
    step.starts_region = std::exchange(state.starts_region, false);
    if (is_access(instruction.op)) state.awaits_request = maker;
    if (instruction.op == Op::load) state.last_load = maker;
    steps.push_back(step);
    ++trace_.steps;
  }
  for (const ptx::Register out : instruction.out) state.makers[out] = maker;
}

void Recorder::access(const simulator::Access& access) {
  const int step = warps_[access.at.warp].awaits_request;
  if (step != Step::none && code_.instructions[access.at.instruction].plain_steps == 0)
    trace_.warps[access.at.warp][step].request = requests_.add(trace_, access);
}

BlockTrace Recorder::take_trace() {
  requests_.finish(trace_);
  for (std::size_t warp = 0; warp < warps_.size(); ++warp) {
    for (Turns& turns : warps_[warp].loops) turns.weigh(trace_.warps[warp]);
    schedule(trace_.warps[warp], trace_, code_);
  }
  return std::move(trace_);
}

}  // namespace warpglass::timing
