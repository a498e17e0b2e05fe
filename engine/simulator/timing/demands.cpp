#include "simulator/timing/demands.hpp"

#include <bit>

namespace warpglass::timing {
namespace {

using simulator::Operation;
using simulator::Space;

void add_lines(const BlockTrace& trace, const Step& step, const Costs& costs,
               const MemoryPath::Misses& misses, Demand& demand, WorkCounts& counts) {
  const Request& request = trace.requests[step.request];
  const bool loads = request.operation == Operation::load;
  int sectors = 0;
  for (const Line& line : trace.lines_of(request)) {
    const int own = std::popcount(line.sectors);
    sectors += own;
    Costs::Transfer transfer = loads ? costs.load(own) : costs.store(request.operation, line);
    // A load that the simulated SM never ran is taken to miss.
    const bool is_known = loads && misses.lines > 0;
    if (is_known) transfer = {misses.port / misses.lines, misses.l2 / misses.lines};
    demand[Server::port] += transfer.port;
    demand[Server::l2] += transfer.l2;
    demand[Server::atomics] += transfer.atomics;
    (loads ? counts.l2_load_bytes : counts.l2_store_bytes) +=
        step.weight * (is_known ? misses.sectors / misses.lines : (line.is_merged ? 0 : own)) *
        simulator::sector_bytes;
    if (request.space == Space::local) continue;
    const Footprint::Traffic traffic = costs.footprint.traffic(step.instruction, line);
    demand[Server::dram] += traffic.chance * traffic.seconds * costs.card.clock_rate;
    demand[Server::l2] += traffic.chance * costs.filling(traffic);
    counts.dram_bytes += step.weight * traffic.chance * traffic.bytes;
  }
  if (request.space == Space::local) {
    counts.local_requests += step.weight;
    return;
  }
  (loads ? counts.load_requests : counts.store_requests) += step.weight;
  (loads ? counts.load_sectors : counts.store_sectors) += step.weight * static_cast<float>(sectors);
  (loads ? counts.load_bytes : counts.store_bytes) += step.weight * static_cast<float>(request.useful_bytes);
}

void add_access(const BlockTrace& trace, const Step& step, const Costs& costs,
                const MemoryPath::Misses& misses, Demand& demand, WorkCounts& counts) {
  const Costs::Fixed& fixed = costs.fixed(step);
  const Request* request = step.request == Step::none ? nullptr : &trace.requests[step.request];
  double wavefronts = request != nullptr ? request->wavefronts : fixed.wavefronts;
  Server server = request != nullptr && request->space == Space::shared ? Server::shared : fixed.memory;
  if (request != nullptr && costs.is_retried(step, *request)) {
    wavefronts *= request->tries * Costs::wavefronts_a_try;
    demand[Server::issue] += request->tries * Costs::instructions_a_try;
  }
  demand[server] += wavefronts * costs.card.wavefront_cycles;
  (server == Server::shared ? counts.shared_wavefronts : counts.l1_wavefronts) += step.weight * wavefronts;
  if (server == Server::shared) counts.shared_requests += step.weight;
  if (request == nullptr) return;
  counts.bank_conflicts += step.weight * static_cast<float>(request->conflicts);
  const double atomics =
      request->operation == Operation::atomic ? step.weight * static_cast<float>(step.lanes) : 0;
  counts.atomics += atomics;
  if (request->space == ptx::Space::shared) counts.shared_atomics += atomics;
  if (request->lines > 0) add_lines(trace, step, costs, misses, demand, counts);
}

}  // namespace

BlockDemand demand_of(const BlockTrace& trace, const Costs& costs,
                      const std::vector<MemoryPath::Misses>& misses, std::vector<Demand>& by_instruction,
                      double times) {
  BlockDemand block;
  WorkCounts& counts = block.counts;
  for (const std::vector<Step>& warp : trace.warps) {
    for (const Step& step : warp) {
      const Costs::Fixed& fixed = costs.fixed(step);
      const MachineInstruction& made = costs.code.instructions[step.instruction];
      Demand demand{};
      demand[Server::issue] = fixed.issue;
      std::ranges::copy(fixed.pipes, &demand[Server::logic]);
      if (fixed.wavefronts > 0) add_access(trace, step, costs, misses[step.instruction], demand, counts);
      if (costs.code.program.code[step.instruction].op == ptx::Op::barrier) {
        demand[Server::barrier] = costs.card.barrier_cycles;
        counts.barriers += step.weight;
      }
      counts.instructions += step.weight * made.instructions;
      counts.lane_instructions += step.weight * made.instructions * static_cast<float>(step.lanes);
      counts.double_instructions += step.weight * made.float64;
      counts.special_instructions += step.weight * made.special;
      counts.tensor_instructions += step.weight * made.tensor;
      if (step.awaits_loads) counts.load_waits += step.weight;
      if (step.diverges) counts.divergent_branches += step.weight;
      block.traced.add(demand);
      block.whole.add(demand, step.weight);
      by_instruction[step.instruction].add(demand, step.weight * times);
    }
  }
  return block;
}

}  // namespace warpglass::timing
