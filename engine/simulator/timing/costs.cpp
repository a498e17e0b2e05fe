#include "simulator/timing/costs.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace warpglass::timing {

using ptx::Op;

namespace {

/// The cycles that a scheduler loses, on average, in handing an instruction to a pipe that is narrower than a
/// warp.
constexpr double slow_dispatch = 0.33;

/// A byte from DRAM costs L2 as much as one that an SM loads. It cannot cost more than lets L2 keep ahead of
/// the copy that calibration timed.
double filling_cycles(const CardProfile& card) {
  const double for_the_sms = (1 / card.l2_rate + card.l2_store_seconds / simulator::sector_bytes) / 2;
  return std::clamp(0.92 / card.dram_copy_rate - for_the_sms, 0.0, 1 / card.l2_rate) * card.clock_rate;
}

}  // namespace

Unit unit_of(Server server) {
  constexpr std::array<Unit, server_count> units{
      Unit::issue, Unit::issue,  Unit::issue, Unit::float32, Unit::float64, Unit::special, Unit::tensor,
      Unit::l1,    Unit::shared, Unit::l2,    Unit::barrier, Unit::l2,      Unit::dram,    Unit::atomics};
  return units.at(static_cast<std::size_t>(server));
}

Costs::Costs(const MachineCode& machine_code, const CardProfile& profile, const Footprint& dram,
             double contention)
    : code(machine_code),
      card(profile),
      footprint(dram),
      contention_(contention),
      filling_cycles_(filling_cycles(profile)) {
  for (std::size_t at = 0; at < code.instructions.size(); ++at) {
    const MachineInstruction& made = code.instructions[at];
    const ptx::Instruction& instruction = code.program.code[at];
    Fixed fixed{.issue = made.instructions +
                         slow_dispatch * std::min(made.logic + made.multiply + made.float64 + made.special,
                                                  made.instructions),
                .pipes = {made.logic * card.logic_cycles, made.multiply * card.multiply_cycles,
                          made.float32 * card.float_cycles, made.float64 * card.double_cycles,
                          made.special * card.special_cycles, made.tensor * card.tensor_cycles},
                .latency = made.plain_steps * card.float_latency + made.double_steps * card.double_latency +
                           made.special_steps * card.special_latency + made.tensor * card.tensor_latency};
    // Lanes exchange values through the same crossbar as shared memory's.
    const bool exchanges = is_collective(instruction.op) && instruction.op != Op::warp_barrier &&
                           instruction.op != Op::ballot && instruction.op != Op::vote_all &&
                           instruction.op != Op::vote_any;
    const bool accesses = is_access(instruction.op) && made.plain_steps == 0;
    if (exchanges || accesses) {
      fixed.memory = exchanges || instruction.space == ptx::Space::shared ? Server::shared : Server::l1;
      fixed.wavefronts = made.instructions;
      fixed.latency = card.shared_latency;
    }
    if (instruction.op == Op::fence)
      fixed.latency = instruction.flags != 0 ? 2 * card.l2_latency : card.shared_latency;
    fixed_.push_back(fixed);
  }
}

Costs::Transfer Costs::load(int sectors) const {
  return {card.port_load_cycles,
          std::max(card.l2_load_seconds, sectors * simulator::sector_bytes / card.l2_rate) * card.clock_rate};
}

Costs::Transfer Costs::store(simulator::Operation operation, const Line& line) const {
  if (line.is_merged) return {};
  // The address is a packet of its own, unless the whole line is written.
  const bool is_whole =
      operation == simulator::Operation::store && std::ranges::count(line.bytes, ~0U) == line_sectors;
  const int passes = std::accumulate(line.passes.begin(), line.passes.end(), 0);
  const int packets =
      passes > 0 ? passes + std::ranges::max(line.passes) : std::popcount(line.sectors) + (is_whole ? 0 : 1);
  return {packets * card.port_store_cycles, packets * card.l2_store_seconds * card.clock_rate,
          passes * card.atomic_seconds * contention_ * card.clock_rate};
}

bool Costs::is_retried(const Step& step, const Request& request) const {
  const ptx::Type type = code.program.code[step.instruction].type;
  return request.operation == simulator::Operation::atomic && request.space == ptx::Space::shared &&
         (type.kind == 'f' || type.bits == 64);
}

}  // namespace warpglass::timing
