#include "simulator/timing/multiprocessor.hpp"

#include <algorithm>
#include <queue>
#include <set>
#include <utility>

namespace warpglass::timing {
namespace {

using ptx::Op;

/// How many cycles of work may wait at the banks before a warp's request is held back.
constexpr double bank_backlog = 64;

class Multiprocessor {
 public:
  Multiprocessor(const Costs& costs, std::span<const BlockTrace* const> blocks, const SmSetting& setting)
      : costs_(costs),
        card_(costs.card),
        blocks_(blocks),
        setting_(setting),
        memory_(costs, setting.memory),
        warps_in_block_(static_cast<int>(blocks.front()->warps.size())),
        slots_(setting.block_slots),
        warps_(static_cast<std::size_t>(setting.block_slots) * warps_in_block_),
        schedulers_(card_.sm.schedulers) {
    run_.waits.resize(costs.code.instructions.size());
  }

  SmRun run() {
    for (int slot = 0; slot < setting_.block_slots; ++slot) start_block(slot, 0);
    while (!ready_.empty()) {
      auto [now, warp] = ready_.top();
      ready_.pop();
      // A warp goes on for as long as no other is ready before it.
      while (issue(warp, now)) {
        now = prepare(warps_[warp]);
        if (ready_.empty() || now <= ready_.top().first) continue;
        ready_.emplace(now, warp);
        break;
      }
    }
    run_.end = std::max(run_.end, memory_.drained());
    run_.misses = memory_.misses();
    return std::move(run_);
  }

 private:
  struct Slot {
    std::size_t block = 0;
    std::uint64_t identity = 0;
    int running = 0;
    std::vector<int> at_barrier;
    double barrier_opens = 0;
  };
  struct WarpState {
    const std::vector<Step>* steps = nullptr;
    std::size_t next = 0;
    std::vector<double> done;  ///< when each step's result is there
    double issued = 0;         ///< when its last instruction had issued
    double free_at = 0;        ///< when it could issue another, if that waited for no result
    double weighted_cycles = 0;
    Wait wait = Wait::nothing;
  };
  struct Scheduler {
    Queue issue;
    std::array<Queue, pipe_count> pipes;
    Queue memory;
  };

  double serve(Queue& queue, double now, double cycles) const {
    return setting_.memory.sharers > 0 ? queue.serve(now, cycles) : now;
  }

  void start_block(int number, double now) {
    if (run_.blocks.size() == blocks_.size()) return;
    const BlockTrace& trace = *blocks_[run_.blocks.size()];
    now = starts_.serve(now, setting_.start_interval);
    if (setting_.clears_l1) memory_.clear_l1();
    const bool is_repeat = !started_.insert(&trace).second;
    slots_[number] = {run_.blocks.size(), is_repeat ? run_.blocks.size() : 0, warps_in_block_};
    run_.blocks.push_back({now, now});
    for (int i = 0; i < warps_in_block_; ++i) {
      WarpState& warp = warps_[number * warps_in_block_ + i];
      warp.steps = &trace.warps[i];
      warp.next = 0;
      warp.done.resize(warp.steps->size());
      warp.issued = now;
      warp.free_at = now + i * card_.warp_start_cycles;
      warp.weighted_cycles = 0;
      warp.wait = Wait::nothing;
      ready_.emplace(warp.free_at, number * warps_in_block_ + i);
    }
  }

  /// Returns when the warp's next step has all that it needs.
  double prepare(WarpState& warp) {
    if (warp.next == warp.steps->size()) return warp.free_at;
    const Step& step = (*warp.steps)[warp.next];
    const Op op = costs_.code.program.code[step.instruction].op;
    // A branch needs its predicate earlier than arithmetic needs its operands.
    const double lead = op == Op::branch || op == Op::exit ? 0.4 * card_.branch_latency : 0;
    double ready = warp.free_at;
    int latest = Step::none;
    for (const int source : step.sources) {
      if (source == Step::none || warp.done[source] + lead <= ready) continue;
      ready = warp.done[source] + lead;
      latest = source;
    }
    if (latest == Step::none) return ready;
    const Step& awaited = (*warp.steps)[latest];
    const Costs::Fixed& fixed = costs_.fixed(awaited);
    warp.wait = fixed.wavefronts == 0 ? Wait::arithmetic
                                      : (fixed.memory == Server::shared ? Wait::shared_memory : Wait::memory);
    run_.waits[awaited.instruction] += step.weight * (ready - warp.free_at);
    return ready;
  }

  /// Returns false if the warp has ended, or waits at a barrier.
  bool issue(int number, double now) {
    WarpState& warp = warps_[number];
    if (warp.next == warp.steps->size()) return end_warp(number, now);
    const Step& step = (*warp.steps)[warp.next];
    const Costs::Fixed& fixed = costs_.fixed(step);
    const ptx::Instruction& instruction = costs_.code.program.code[step.instruction];
    Scheduler& scheduler = schedulers_[number % card_.sm.schedulers];
    double start = serve(scheduler.issue, now, fixed.issue);
    keep(number, instruction.line, now, start, fixed.issue);
    for (std::size_t pipe = 0; pipe < fixed.pipes.size(); ++pipe) {
      if (fixed.pipes[pipe] > 0) start = serve(scheduler.pipes[pipe], start, fixed.pipes[pipe]);
    }
    warp.weighted_cycles += step.weight * (start + fixed.issue - warp.issued);
    warp.issued = warp.free_at = start + fixed.issue;
    warp.done[warp.next] = start + fixed.latency;
    warp.wait = Wait::nothing;
    if (fixed.wavefronts > 0) access(number, step, start);
    if (costs_.code.instructions[step.instruction].has_branch || instruction.op == Op::fence) {
      warp.free_at = std::max(warp.free_at, warp.done[warp.next]);
      warp.wait = Wait::arithmetic;
    }
    if (instruction.op == Op::branch) {
      // A jump empties the warp's buffer of instructions. Diverging and meeting again costs about two more.
      warp.free_at += card_.branch_latency * ((step.jumps ? 0.55 : 0.2) + (step.diverges ? 1 : 0));
      warp.wait = Wait::branch;
    }
    ++warp.next;
    if (instruction.op != Op::barrier) return true;

    Slot& slot = slots_[number / warps_in_block_];
    slot.barrier_opens =
        std::max(slot.barrier_opens, serve(barrier_, start, card_.barrier_cycles) + card_.barrier_latency);
    slot.at_barrier.push_back(number);
    open_barrier(slot);
    return false;
  }

  void access(int number, const Step& step, double now) {
    WarpState& warp = warps_[number];
    const Slot& slot = slots_[number / warps_in_block_];
    const BlockTrace& trace = *blocks_[slot.block];
    Scheduler& scheduler = schedulers_[number % card_.sm.schedulers];
    const Request* request = step.request == Step::none ? nullptr : &trace.requests[step.request];
    double cycles =
        (request != nullptr ? request->wavefronts : costs_.fixed(step).wavefronts) * card_.wavefront_cycles;
    if (request != nullptr && costs_.is_retried(step, *request)) {
      serve(scheduler.issue, now, request->tries * Costs::instructions_a_try);
      const double alone = request->tries * Costs::wavefronts_a_try * (card_.shared_latency + cycles);
      cycles *= request->tries * Costs::wavefronts_a_try;
      warp.done[warp.next] = warp.free_at = std::max(now + alone, serve(banks_, now, cycles) + cycles);
      warp.wait = Wait::shared_memory;
      return;
    }
    // One scheduler can keep the banks only half busy, and hands them a request every four cycles at best.
    const double handed_over = serve(scheduler.memory, now, std::max(4.0, 2 * cycles));
    const double passed = serve(banks_, handed_over, cycles) + 2 * (cycles - card_.wavefront_cycles);
    warp.free_at = std::max(warp.free_at, passed - bank_backlog);
    warp.done[warp.next] = passed + card_.shared_latency;
    if (request != nullptr && request->lines > 0) {
      const MemoryPath::Served served =
          memory_.serve(passed, trace, step, slot.identity, number / warps_in_block_);
      if (served.accepted > passed) warp.free_at = std::max(warp.free_at, served.accepted);
      warp.done[warp.next] = served.done;
    }
    if (warp.free_at > warp.issued)
      warp.wait = costs_.fixed(step).memory == Server::shared ? Wait::shared_memory : Wait::memory;
  }

  void open_barrier(Slot& slot) {
    if (std::ssize(slot.at_barrier) < slot.running) return;
    for (const int number : std::exchange(slot.at_barrier, {})) {
      WarpState& warp = warps_[number];
      const Step& barrier = (*warp.steps)[warp.next - 1];
      run_.waits[barrier.instruction] += barrier.weight * std::max(slot.barrier_opens - warp.free_at, 0.0);
      warp.free_at = std::max(warp.free_at, slot.barrier_opens);
      warp.wait = Wait::barrier;
      ready_.emplace(prepare(warp), number);
    }
  }

  bool end_warp(int number, double now) {
    Slot& slot = slots_[number / warps_in_block_];
    SmRun::Block& block = run_.blocks[slot.block];
    block.end = std::max(block.end, now);
    block.weighted_cycles = std::max(block.weighted_cycles, warps_[number].weighted_cycles);
    run_.end = std::max(run_.end, now);
    slot.barrier_opens = std::max(slot.barrier_opens, now);
    if (--slot.running > 0) {
      open_barrier(slot);
    } else {
      start_block(number / warps_in_block_, block.end + card_.block_turnover_cycles);
    }
    return false;
  }

  void keep(int number, int line, double ready, double start, double cycles) {
    if (number % card_.sm.schedulers != 0 || run_.issues.size() >= setting_.issues_to_keep) return;
    run_.issues.push_back(
        {number, line, warps_[number].wait, warps_[number].issued, ready, start, start + cycles});
  }

  const Costs& costs_;
  const CardProfile& card_;
  std::span<const BlockTrace* const> blocks_;
  SmSetting setting_;
  MemoryPath memory_;
  int warps_in_block_;
  std::vector<Slot> slots_;
  std::vector<WarpState> warps_;
  std::vector<Scheduler> schedulers_;
  Queue starts_;
  Queue banks_;
  Queue barrier_;
  std::set<const BlockTrace*> started_;
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> ready_;
  SmRun run_;
};

}  // namespace

SmRun run_multiprocessor(const Costs& costs, std::span<const BlockTrace* const> blocks,
                         const SmSetting& setting) {
  return Multiprocessor(costs, blocks, setting).run();
}

}  // namespace warpglass::timing
