#include "simulator/timing/schedule.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

namespace warpglass::timing {
namespace {

using simulator::Space;

/// The loads and stores of one memory in a region, as far as they hold a later one back.
struct MemoryOrder {
  float last_store = 0;
  float last_access = 0;
  std::vector<const ptx::Instruction*> stores;
  std::deque<std::pair<int, int>> in_flight;  ///< loads, each with the registers that it fills
  int registers = 0;
};

/// What a compiler assumes, in dependent arithmetic steps.
float assumed_latency(const MachineInstruction& made, const Request* request) {
  if (request != nullptr)
    return request->space == Space::shared || request->space == Space::constant ? 7 : 80;
  return std::max(made.plain_steps + 2 * made.double_steps + 4 * made.special_steps + 8 * made.tensor, 1.0F);
}

/// Whether a compiler can see that the two never meet, as with the fields of one record.
bool are_apart(const ptx::Instruction& one, const ptx::Instruction& other) {
  return one.base == other.base &&
         (one.offset + one.width() <= other.offset || other.offset + other.width() <= one.offset);
}

void add_source(Step& step, int source) {
  *std::ranges::min_element(step.sources) = std::max(std::ranges::min(step.sources), source);
}

}  // namespace

void schedule(std::vector<Step>& steps, const BlockTrace& trace, const MachineCode& code) {
  // The rest of a thread's registers hold its addresses, counters and sums.
  const int for_loads = std::max(10, code.registers - 15);
  std::vector<float> starts(steps.size());
  std::vector<float> ends(steps.size());
  std::vector<int> order(steps.size());
  std::iota(order.begin(), order.end(), 0);
  MemoryOrder on_chip;
  MemoryOrder off_chip;
  int region = 0;
  const auto close_region = [&](int end) {
    if (end - region > 1)
      std::stable_sort(order.begin() + region, order.begin() + end,
                       [&](int a, int b) { return starts[a] < starts[b]; });
    region = end;
    for (MemoryOrder* memory : {&on_chip, &off_chip}) {
      memory->last_store = memory->last_access = 0;
      memory->stores.clear();
      memory->in_flight.clear();
      memory->registers = 0;
    }
  };

  for (int at = 0; at < std::ssize(steps); ++at) {
    Step& step = steps[at];
    const ptx::Instruction& instruction = code.program.code[step.instruction];
    const MachineInstruction& made = code.instructions[step.instruction];
    const bool is_fixed =
        ends_straight_code(instruction.op) || made.has_branch || instruction.op == ptx::Op::fence;
    if (step.starts_region || is_fixed) close_region(at);
    const Request* request = step.request == Step::none ? nullptr : &trace.requests[step.request];
    MemoryOrder* memory = request == nullptr || request->space == Space::constant
                              ? nullptr
                              : (request->space == Space::shared ? &on_chip : &off_chip);
    const bool loads = instruction.op == ptx::Op::load && !instruction.ordered;
    if (memory != nullptr && loads) {
      // A narrow load may also need a register for its predicate, or for its address.
      const int registers = std::max(std::max(instruction.width(), instruction.merged_width) / 4,
                                     made.is_guarded || made.has_own_address ? 2 : 1);
      for (memory->registers += registers; memory->registers > for_loads; memory->in_flight.pop_front()) {
        add_source(step, memory->in_flight.front().first);
        memory->registers -= memory->in_flight.front().second;
      }
      memory->in_flight.emplace_back(at, registers);
    }
    for (const int source : step.sources) {
      if (source >= region) starts[at] = std::max(starts[at], ends[source]);
    }
    if (memory != nullptr) {
      const auto is_apart = [&](const ptx::Instruction* store) { return are_apart(*store, instruction); };
      const bool passes =
          loads && memory->stores.size() <= 16 && std::ranges::all_of(memory->stores, is_apart);
      if (!instruction.read_only && !passes)
        starts[at] = std::max(starts[at], loads ? memory->last_store : memory->last_access);
      memory->last_access = std::max(memory->last_access, starts[at]);
      if (!loads) {
        memory->last_store = starts[at];
        memory->stores.push_back(&instruction);
      }
    }
    ends[at] = starts[at] + assumed_latency(made, request);
    if (is_fixed) close_region(at + 1);
  }
  close_region(static_cast<int>(steps.size()));

  std::vector<int> places(steps.size());
  for (int place = 0; place < std::ssize(order); ++place) places[order[place]] = place;
  std::vector<Step> ordered;
  ordered.reserve(steps.size());
  for (const int at : order) {
    for (int& source : ordered.emplace_back(steps[at]).sources)
      source = source == Step::none ? source : places[source];
  }
  steps = std::move(ordered);
}

}  // namespace warpglass::timing
