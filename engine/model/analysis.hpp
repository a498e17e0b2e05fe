// What the timing model says of a kernel: how long it takes, and why.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/launch.hpp"

namespace warpglass {

/// The parts of a GPU, and the waits, that can set a kernel's time. `pcie` is for a kernel on zero-copy
/// memory.
enum class Unit {
  pcie,
  dram,
  l2,
  l1,
  shared,
  atomics,
  issue,
  float32,
  float64,
  special,
  tensor,
  barrier,
  latency,
  block_starts,
  launch
};

struct UnitInfo {
  Unit unit;
  const char* id;
  const char* label;
  const char* bound;  ///< what a verdict calls it
};

/// In the order of the enumerators.
inline constexpr std::array<UnitInfo, 15> all_units{{
    {Unit::pcie, "pcie", "PCIe bus", "PCIe"},
    {Unit::dram, "dram", "DRAM", "DRAM"},
    {Unit::l2, "l2", "L2 cache", "cache"},
    {Unit::l1, "l1", "L1 cache", "cache"},
    {Unit::shared, "shared", "Shared memory", "shared memory"},
    {Unit::atomics, "atomics", "Atomics", "atomics"},
    {Unit::issue, "issue", "Instruction issue", "instruction issue"},
    {Unit::float32, "float", "Float arithmetic", "arithmetic"},
    {Unit::float64, "double", "Double arithmetic", "arithmetic"},
    {Unit::special, "special", "Special functions", "arithmetic"},
    {Unit::tensor, "tensor", "Tensor cores", "arithmetic"},
    {Unit::barrier, "barrier", "Barriers", "barriers"},
    {Unit::latency, "latency", "Waiting (latency)", "latency"},
    {Unit::block_starts, "block-starts", "Starting blocks", "launch overhead"},
    {Unit::launch, "launch", "The launch itself", "launch overhead"},
}};

constexpr const UnitInfo& info(Unit unit) {
  return all_units.at(static_cast<std::size_t>(unit));
}
std::optional<Unit> find_unit(std::string_view id);

/// What a whole launch does. A few of its blocks are traced, and each counts for those like it.
struct WorkCounts {
  double instructions = 0;       ///< of warps, as ptxas is likely to make them
  double lane_instructions = 0;  ///< the same, counting each active lane
  double divergent_branches = 0;
  double double_instructions = 0;
  double special_instructions = 0;
  double tensor_instructions = 0;  ///< products of fragments
  double load_waits = 0;           ///< how often a warp must stop for the global loads that it has started
  double barriers = 0;             ///< that a warp passes
  double load_requests = 0;        ///< these six are of global memory
  double load_sectors = 0;
  double load_bytes = 0;  ///< the distinct bytes that each request asks for
  double store_requests = 0;
  double store_sectors = 0;
  double store_bytes = 0;
  double l1_wavefronts = 0;
  double local_requests = 0;
  double shared_requests = 0;  ///< with the shuffles
  double shared_wavefronts = 0;
  double bank_conflicts = 0;
  double atomics = 0;         ///< of lanes, in global or shared memory
  double shared_atomics = 0;  ///< those of them in shared memory
  double l2_load_bytes = 0;
  double l2_store_bytes = 0;
  double dram_bytes = 0;  ///< read plus written

  void add(const WorkCounts& more, double times = 1);
  /// The bytes of the sectors that its loads and stores ask for, whichever cache then serves them.
  double requested_bytes() const { return 32 * (load_sectors + store_sectors); }
  double global_atomics() const { return std::max(atomics - shared_atomics, 0.0); }
  /// The share of the lanes that take part in an instruction.
  double active_lanes() const { return instructions > 0 ? lane_instructions / instructions / warp_size : 1; }
  bool operator==(const WorkCounts&) const = default;
};

inline constexpr std::pair<const char*, double WorkCounts::*> work_count_keys[] = {
    {"instructions", &WorkCounts::instructions},
    {"lane_instructions", &WorkCounts::lane_instructions},
    {"divergent_branches", &WorkCounts::divergent_branches},
    {"double_instructions", &WorkCounts::double_instructions},
    {"special_instructions", &WorkCounts::special_instructions},
    {"tensor_instructions", &WorkCounts::tensor_instructions},
    {"load_waits", &WorkCounts::load_waits},
    {"barriers", &WorkCounts::barriers},
    {"load_requests", &WorkCounts::load_requests},
    {"load_sectors", &WorkCounts::load_sectors},
    {"load_bytes", &WorkCounts::load_bytes},
    {"store_requests", &WorkCounts::store_requests},
    {"store_sectors", &WorkCounts::store_sectors},
    {"store_bytes", &WorkCounts::store_bytes},
    {"l1_wavefronts", &WorkCounts::l1_wavefronts},
    {"local_requests", &WorkCounts::local_requests},
    {"shared_requests", &WorkCounts::shared_requests},
    {"shared_wavefronts", &WorkCounts::shared_wavefronts},
    {"bank_conflicts", &WorkCounts::bank_conflicts},
    {"atomics", &WorkCounts::atomics},
    {"shared_atomics", &WorkCounts::shared_atomics},
    {"l2_load_bytes", &WorkCounts::l2_load_bytes},
    {"l2_store_bytes", &WorkCounts::l2_store_bytes},
    {"dram_bytes", &WorkCounts::dram_bytes}};

/// The time that one source line costs one unit.
struct LineTime {
  Unit unit = Unit::issue;
  int line = 0;
  double seconds = 0;

  bool operator==(const LineTime&) const = default;
};

struct Analysis {
  double seconds = 0;  ///< predicted
  double low = 0;      ///< the range that holds about eight measured times in ten
  double high = 0;
  std::map<Unit, double> units;  ///< how long each would need on its own
  std::vector<LineTime> lines;   ///< the few that cost each unit most, costliest first
  WorkCounts counts;
  Count blocks = 0;
  Count traced_blocks = 0;
  double warps_per_sm = 0;  ///< at once, on average over the card, while the grid has blocks left
  double warp_slots = 0;    ///< that an SM has

  /// Returns the unit that needs longest, and so sets the time.
  Unit unit() const;
  double needs(Unit unit) const { return units.contains(unit) ? units.at(unit) : 0; }
  /// Returns the line that costs that unit most; 0 if no line costs it anything.
  int costliest_line(Unit unit) const;
  bool holds(double measured) const { return measured >= low && measured <= high; }
  /// Takes in a later launch, which is made that many times.
  void add(const Analysis& later, double times = 1);
  bool operator==(const Analysis&) const = default;
};

}  // namespace warpglass
