#include "simulator/timing/memory_path.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace warpglass::timing {
namespace {

using simulator::Operation;

constexpr int entry_bits = 15;
/// How many cycles of work may wait at the SM's port, and beyond it, before a warp's request is held back.
constexpr double port_backlog = 64;
constexpr double far_backlog = 1000;

}  // namespace

MemoryPath::MemoryPath(const Costs& costs, Setting setting)
    : costs_(costs), setting_(setting), entries_(1 << entry_bits), misses_(costs.code.instructions.size()) {}

double MemoryPath::random() {
  random_state_ = random_state_ * 6364136223846793005 + 1442695040888963407;
  return (static_cast<double>(random_state_ >> 11) + 0.5) * 0x1p-53;
}

/// A line is gone once as many others have come in as L1 holds.
MemoryPath::Entry& MemoryPath::look_up(std::uint64_t key, bool allocates) {
  Entry& entry = entries_[key * 0x9E3779B97F4A7C15 >> (64 - entry_bits)];
  if (entry.key != key || (fills_ - entry.used) * line_bytes > setting_.l1_bytes) {
    if (!allocates) return absent_;
    entry = {key};
    ++fills_;
  }
  entry.used = fills_;
  return entry;
}

double MemoryPath::go_beyond(double now, Costs::Transfer transfer, const Footprint::Traffic* dram) {
  const CardProfile& card = costs_.card;
  const double further = std::max(card.dram_latency - card.l2_latency, 0.0);
  if (setting_.sharers == 0) return now + (dram != nullptr ? further : 0);
  now = l2_.serve(port_.serve(now, transfer.port),
                  (transfer.l2 + (dram != nullptr ? costs_.filling(*dram) : 0)) * setting_.sharers);
  if (transfer.atomics > 0) now = atomics_.serve(now, transfer.atomics * setting_.sharers);
  if (dram == nullptr) return now;
  // The other SMs' requests come at random, and some find their channel of DRAM busy. Half of that delay is
  // the same for all, and half is spread out.
  const double crowding = further * std::pow(setting_.dram_load, 0.6) * (1 - std::log(random())) / 2;
  return dram_.serve(now, dram->seconds * card.clock_rate * setting_.sharers) + further + crowding;
}

MemoryPath::Served MemoryPath::serve(double now, const BlockTrace& trace, const Step& step,
                                     std::uint64_t identity, std::uint64_t slot) {
  const CardProfile& card = costs_.card;
  const Request& request = trace.requests[step.request];
  const bool is_local = request.space == simulator::Space::local;
  const bool is_common = !is_local && costs_.footprint.stays_in_l1(step.instruction, setting_.l1_bytes);
  const std::uint64_t salt = is_common ? 0 : (is_local ? slot : identity) * 0xD1B54A32D192ED03;
  const bool passes_l1 = costs_.code.program.code[step.instruction].ordered;
  const double further = std::max(card.l2_latency - card.l1_latency, 0.0);
  Misses& misses = misses_[step.instruction];
  double ready = now;
  double draw = random();
  for (const Line& line : trace.lines_of(request)) {
    const Footprint::Traffic traffic =
        is_local ? Footprint::Traffic() : costs_.footprint.traffic(step.instruction, line);
    if (!costs_.footprint.misses_together(step.instruction)) draw = random();
    const bool reaches_dram = draw < traffic.chance;
    const Footprint::Traffic for_another{};
    const Footprint::Traffic* dram =
        reaches_dram ? &traffic : (draw < traffic.waits ? &for_another : nullptr);
    if (request.operation != Operation::load) {
      ready = std::max(
          ready,
          go_beyond(now, costs_.store(request.operation, line), reaches_dram ? &traffic : nullptr) + further);
      if (request.operation == Operation::store)
        look_up(line.number ^ salt, is_local).sectors |= line.sectors;
      continue;
    }
    Entry& entry = look_up(line.number ^ salt, true);
    const unsigned missing =
        passes_l1 || (dram != nullptr && line.fresh != 0) ? line.sectors : line.sectors & ~entry.sectors;
    double arrival = 0;
    if (missing != 0) {
      const Costs::Transfer transfer = costs_.load(std::popcount(missing));
      arrival = go_beyond(now, transfer, dram) + further;
      misses.port += step.weight * transfer.port;
      misses.l2 += step.weight * transfer.l2;
      misses.sectors += step.weight * static_cast<float>(std::popcount(missing));
    }
    misses.lines += step.weight;
    entry.sectors |= missing;
    for (int sector = 0; sector < line_sectors; ++sector) {
      if ((missing >> sector & 1) != 0) entry.ready[sector] = arrival;
      if ((line.sectors >> sector & 1) != 0) ready = std::max(ready, entry.ready[sector]);
    }
  }
  const double accepted = request.operation == Operation::load
                              ? port_.free_at - port_backlog
                              : std::max(port_.free_at - port_backlog, drained() - far_backlog);
  return {std::max(now, accepted), ready + card.l1_latency};
}

double MemoryPath::drained() const {
  return std::max({port_.free_at, l2_.free_at, dram_.free_at, atomics_.free_at});
}

}  // namespace warpglass::timing
