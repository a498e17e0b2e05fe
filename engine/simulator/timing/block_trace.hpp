// What one block did, in the order and at the grain that its timing needs.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "simulator/counters/cost.hpp"
#include "simulator/events.hpp"

namespace warpglass::timing {

inline constexpr int line_bytes = 128;
inline constexpr int line_sectors = 4;

/// The part of a request that lies in one cache line.
struct Line {
  std::uint64_t number = 0;                         ///< its address, divided by line_bytes
  std::array<std::uint32_t, line_sectors> bytes{};  ///< for each sector, a bit for each byte that is wanted
  std::array<std::uint8_t, line_sectors>
      passes{};              ///< of an atomic: the most lanes at one word of each sector
  std::uint8_t sectors = 0;  ///< a bit for each
  std::uint8_t fresh = 0;    ///< the sectors that DRAM would move for it, were this block the only one
  bool is_merged = false;    ///< L1 joins it to the warp's next store, so that it does not go to L2 by itself
  bool is_on_its_way = false;  ///< its warp has asked for it already, and has waited for nothing since
  float distance = 0;  ///< the lines that its warp has used since it last used this one; 0 if it has not
};

/// One warp's load, store or atomic.
struct Request {
  simulator::Space space = simulator::Space::global;
  simulator::Operation operation = simulator::Operation::load;
  int first_line = 0;  ///< among the block's; only global and local memory have lines
  int lines = 0;
  int wavefronts = 1;  ///< its passes through the banks, in shared memory or in L1
  int conflicts = 0;
  int useful_bytes = 0;
  float tries = 1;  ///< an atomic that the hardware lacks is a loop that compares and swaps
};

/// A machine instruction, or several, that one warp issues.
struct Step {
  static constexpr int none = -1;

  int instruction = 0;
  std::array<int, 4> sources{none, none, none,
                             none};  ///< the warp's earlier steps whose results it waits for
  int request = none;
  float weight = 1;        ///< how many steps it stands for, where turns of a loop were left out
  std::uint8_t lanes = 0;  ///< that are active
  bool jumps = false;
  bool diverges = false;
  bool starts_region = false;  ///< no later step may be moved ahead of this one's predecessors
  bool awaits_loads = false;   ///< it needs a global load that the warp has not yet waited for
  std::uint16_t hops = 0;      ///< how often the warp has skipped turns so far
};

struct BlockTrace {
  Count block = 0;
  std::vector<std::vector<Step>> warps;
  std::vector<Request> requests;
  std::vector<Line> lines;
  Count steps = 0;

  std::span<const Line> lines_of(const Request& request) const {
    return std::span(lines).subspan(request.first_line, request.lines);
  }
};

}  // namespace warpglass::timing
