#include "simulator/timing/requests.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace warpglass::timing {
namespace {

using simulator::Access;
using simulator::Operation;
using simulator::Space;

/// The share of another warp's swaps at one word that make this warp try again.
constexpr float spoiled_tries = 0.42F;

void add_bytes(std::vector<Line>& lines, int first, std::uint64_t address, int width) {
  const std::uint64_t number = address / line_bytes;
  auto line = lines.rbegin();
  const auto end = lines.rend() - first;
  while (line != end && line->number != number) ++line;
  Line& found = line != end ? *line : lines.emplace_back(Line{number});
  const auto sector = address % line_bytes / simulator::sector_bytes;
  found.sectors |= 1U << sector;
  found.bytes[sector] |= ((1U << width) - 1) << address % simulator::sector_bytes;
}

/// The threads' local memories are interleaved: one word of a whole warp makes a line.
void add_local_lines(std::vector<Line>& lines, int first, const Access& access) {
  simulator::for_each_lane(access.active, [&](int lane) {
    for (int word = 0; word < std::max(1, access.width / 4); ++word) {
      const std::uint64_t line = (std::uint64_t{1} << 20) * access.at.warp + access.address(lane) / 4 + word;
      add_bytes(lines, first, ptx::local_window + line * line_bytes + 4 * static_cast<std::uint64_t>(lane),
                std::min(access.width, 4));
    }
  });
}

/// L1 keeps its tags in four banks, and looks up one line in each at a time. All of a line's bits choose the
/// bank.
int tag_passes(std::span<const Line> lines) {
  constexpr std::uint64_t even_bits = 0x5555555555555555;
  std::array<int, 4> queues{};
  for (const Line& line : lines)
    ++queues[std::popcount(line.number & even_bits) % 2 + std::popcount(line.number & ~even_bits) % 2 * 2];
  return std::ranges::max(queues);
}

/// For each distinct address, how many lanes have it.
std::vector<std::pair<std::uint64_t, int>> lanes_by_address(const Access& access) {
  std::vector<std::pair<std::uint64_t, int>> all;
  simulator::for_each_lane(access.active, [&](int lane) {
    const auto found = std::ranges::find(all, access.address(lane), &std::pair<std::uint64_t, int>::first);
    ++(found != all.end() ? *found : all.emplace_back(access.address(lane), 0)).second;
  });
  return all;
}

void count_passes(std::span<Line> lines, const Access& access, bool is_combined) {
  for (const auto& [address, lanes] : lanes_by_address(access)) {
    std::uint8_t& passes = std::ranges::find(lines, address / line_bytes, &Line::number)
                               ->passes[address % line_bytes / simulator::sector_bytes];
    passes = std::max<std::uint8_t>(passes, is_combined ? 1 : lanes);
  }
}

}  // namespace

int RequestBuilder::add(BlockTrace& trace, const Access& access) {
  const ptx::Instruction& instruction = code_.program.code[access.at.instruction];
  const int first = static_cast<int>(trace.lines.size());
  Request& request = trace.requests.emplace_back(Request{access.space, access.operation, first});
  // L1 has the same banks as shared memory.
  Access in_banks = access;
  in_banks.space = Space::shared;
  const simulator::Cost banks = costs_(in_banks);
  // Where all lanes have one address, the compiler combines their integers, and one lane does the atomic.
  const bool is_combined = code_.instructions[access.at.instruction].has_uniform_address &&
                           instruction.type.kind != 'f' && instruction.combine != ptx::Op::compare_and_swap &&
                           instruction.combine != ptx::Op::exchange;

  if (access.space == Space::shared) {
    request.wavefronts = banks.wavefronts;
    request.conflicts = banks.conflicts;
    if (access.operation == Operation::atomic) add_shared_atomic(trace, access, is_combined);
  } else if (access.space == Space::constant) {
    request.wavefronts = static_cast<int>(lanes_by_address(access).size());
  } else {
    if (access.space == Space::local) {
      add_local_lines(trace.lines, first, access);
    } else {
      simulator::for_each_lane(access.active, [&](int lane) {
        add_bytes(trace.lines, first, access.address(lane), access.width);
      });
    }
    request.lines = static_cast<int>(trace.lines.size()) - first;
    const std::span<Line> lines = std::span(trace.lines).subspan(first);
    for (const Line& line : lines) {
      for (const std::uint32_t bytes : line.bytes) request.useful_bytes += std::popcount(bytes);
    }
    request.wavefronts = std::max({access.space == Space::local ? 1 : banks.wavefronts, access.width / 4,
                                   request.lines > 2 ? tag_passes(lines) : 1});
    if (access.operation == Operation::atomic && access.space == Space::global)
      count_passes(lines, access, is_combined);
  }
  return static_cast<int>(trace.requests.size()) - 1;
}

void RequestBuilder::add_shared_atomic(BlockTrace& trace, const Access& access, bool is_combined) {
  if (is_combined || code_.instructions[access.at.instruction].counts_lanes) return;
  Request& request = trace.requests.back();
  const ptx::Instruction& instruction = code_.program.code[access.at.instruction];
  const auto addresses = lanes_by_address(access);
  // Shared memory does atomics on 32-bit integers itself, one lane at a time in each bank.
  if (instruction.type.kind != 'f' && instruction.type.bits == 32) {
    std::array<int, simulator::banks> queues{};
    for (const auto& [address, lanes] : addresses)
      queues[address / simulator::bank_bytes % simulator::banks] += lanes;
    request.wavefronts = std::ranges::max(queues);
    return;
  }
  Rivals& rivals = rivals_[{access.at.instruction, runs_[{access.at.instruction, access.at.warp}]++}];
  for (const auto& [address, lanes] : addresses) rivals.lanes_at[address] += lanes;
  const auto busiest = std::ranges::max(addresses, {}, &std::pair<std::uint64_t, int>::second);
  rivals.requests.emplace_back(trace.requests.size() - 1, busiest.first);
  request.tries = static_cast<float>(busiest.second);
}

void RequestBuilder::finish(BlockTrace& trace) {
  for (const auto& entry : rivals_) {
    for (const auto& [number, address] : entry.second.requests) {
      float& tries = trace.requests[number].tries;
      tries += spoiled_tries * (static_cast<float>(entry.second.lanes_at.at(address)) - tries);
    }
  }
  rivals_.clear();
  runs_.clear();
}

unsigned fetched_with(unsigned sectors, int fetch_sectors) {
  return fetch_sectors == 1 ? sectors : sectors | (sectors & 0b0101U) << 1 | (sectors & 0b1010U) >> 1;
}

void merge_stores(BlockTrace& trace) {
  for (const std::vector<Step>& warp : trace.warps) {
    std::span<Line> waiting;
    for (const Step& step : warp) {
      if (step.starts_region) waiting = {};
      if (step.request == Step::none) continue;
      const Request& request = trace.requests[step.request];
      const bool stores = request.space == Space::global && request.operation == Operation::store;
      const auto lines = std::span(trace.lines).subspan(request.first_line, stores ? request.lines : 0);
      for (Line& earlier : std::exchange(waiting, lines)) {
        const auto later = std::ranges::find(lines, earlier.number, &Line::number);
        earlier.is_merged = later != lines.end() && (later->sectors & earlier.sectors) != 0;
      }
    }
  }
}

void find_waits(BlockTrace& trace) {
  for (std::vector<Step>& warp : trace.warps) {
    int arrived = 0;  // one wait covers all the loads that the warp has started by then
    const auto is_awaited = [&](int source) {
      if (source < arrived || warp[source].request == Step::none) return false;
      const Request& request = trace.requests[warp[source].request];
      return request.space == Space::global && request.operation == Operation::load;
    };
    for (int at = 0; at < std::ssize(warp); ++at) {
      warp[at].awaits_loads = std::ranges::any_of(warp[at].sources, is_awaited);
      if (warp[at].awaits_loads) arrived = at;
    }
  }
}

void find_reuse(BlockTrace& trace, int fetch_sectors) {
  /// How far a warp has come, in lines: those that were traced, and those that they stand for.
  struct Clock {
    float traced = 0;
    double weighted = 0;
    int hops = 0;
    int waits = 0;
  };
  struct Use {
    unsigned read = 0;
    unsigned written = 0;
    const std::vector<Step>* warp = nullptr;
    Clock when;
  };
  std::unordered_map<std::uint64_t, Use> uses(trace.lines.size());
  for (const std::vector<Step>& warp : trace.warps) {
    Clock now;
    for (const Step& step : warp) {
      if (step.awaits_loads) ++now.waits;
      if (step.request == Step::none || trace.requests[step.request].space != Space::global) continue;
      const Request& request = trace.requests[step.request];
      for (Line& line : std::span(trace.lines).subspan(request.first_line, request.lines)) {
        now = {now.traced + 1, now.weighted + step.weight, step.hops, now.waits};
        Use& use = uses[line.number];
        const unsigned moved = fetched_with(line.sectors, fetch_sectors);
        const bool loads = request.operation == Operation::load;
        line.fresh = moved & ~(loads ? use.read | use.written : use.written);
        (loads ? use.read : use.written) |= moved;
        // Across several hops lies a whole inner loop, with all the turns that were left out of it.
        if (use.warp == &warp)
          line.distance = now.hops > use.when.hops + 1 ? static_cast<float>(now.weighted - use.when.weighted)
                                                       : now.traced - use.when.traced;
        line.is_on_its_way =
            loads && use.warp == &warp && use.when.waits == now.waits && use.when.hops == now.hops;
        use.warp = &warp;
        use.when = now;
      }
    }
  }
}

}  // namespace warpglass::timing
