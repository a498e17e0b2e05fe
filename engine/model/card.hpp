#pragma once

#include <array>
#include <string>

#include "model/hardware.hpp"
#include "model/occupancy.hpp"

namespace warpglass {

/// The times of copies of a few sizes, from which that of any other is read off.
struct CopyTimes {
  static constexpr std::array<Count, 5> sizes{1 << 12, 1 << 16, 1 << 20, 1 << 22, 1 << 25};
  std::array<double, sizes.size()> seconds{};

  double seconds_for(Count bytes) const;
  /// Of a long copy.
  double rate() const;
  bool operator==(const CopyTimes&) const = default;
};

/// All that the timing model knows of a card: what its driver reported, and what microbenchmarks measured.
/// Rates are bytes a second, and latencies are cycles.
struct CardProfile {
  std::string date;  ///< ISO 8601, in UTC
  GpuInfo gpu;
  SmLimits sm;

  // Launches.
  double clock_rate = 0;             ///< of the SMs, in cycles a second
  double empty_kernel_seconds = 0;   ///< between two events
  double code_fetch_seconds = 0;     ///< for a kernel's code and parameters to come from DRAM, after a flush
  double next_kernel_seconds = 0;    ///< what each further launch adds, beyond its own work
  double launch_seconds = 0;         ///< on the host, to launch an empty kernel and wait for it
  double block_start_seconds = 0;    ///< between two blocks, over the whole card
  double warp_start_cycles = 0;      ///< between two warps of a block
  double block_turnover_cycles = 0;  ///< from a block's end until the next runs in its place

  // The cycles for which one warp's instruction holds a scheduler's pipe, and those until its result is
  // there.
  double logic_cycles = 0;     ///< integer logic, shifts and comparisons
  double multiply_cycles = 0;  ///< of integers
  double float_cycles = 0;
  double double_cycles = 0;
  double special_cycles = 0;  ///< roots, reciprocals, exponentials and conversions
  double float_latency = 0;   ///< of integers too
  double double_latency = 0;
  double special_latency = 0;
  double tensor_cycles = 0;  ///< for a product of two 16 by 16 fragments of halves; 0 with no tensor cores
  double tensor_latency = 0;
  double branch_latency = 0;  ///< what a loop's turn takes beyond its arithmetic

  // What an SM's warps share.
  double barrier_cycles = 0;  ///< for each warp
  double barrier_latency = 0;
  double wavefront_cycles = 0;  ///< for one pass through the banks of shared memory or L1
  double shared_latency = 0;
  double l1_latency = 0;
  double port_load_cycles = 0;   ///< to ask L2 for one line
  double port_store_cycles = 0;  ///< to send L2 one packet: an address, or a sector

  // L2.
  double l2_latency = 0;
  double l2_rate = 0;           ///< of whole lines
  double l2_load_seconds = 0;   ///< for a line of which little is wanted
  double l2_store_seconds = 0;  ///< for one packet
  double l2_kept_bytes = 0;     ///< how much of the data that all SMs share it holds at once
  double atomic_seconds = 0;    ///< between two atomics on one sector
  double float_atomic_seconds = 0;

  // DRAM.
  double dram_latency = 0;
  double dram_read_rate = 0;
  double dram_write_rate = 0;
  double dram_copy_rate = 0;          ///< read plus written
  double dram_fetch_bytes = 0;        ///< the least that it reads at once
  double dram_scattered_seconds = 0;  ///< for such a read, far from any other
  double flushed_bytes = 0;  ///< that flushing L2 leaves there, to be written back during the next kernel

  // Host memory, as a kernel reaches it.
  double mapped_latency = 0;
  double mapped_read_rate = 0;
  double mapped_write_rate = 0;
  double duplex_rate = 0;  ///< of pinned copies in both directions at once, added up

  CopyTimes pinned_upload;
  CopyTimes pinned_download;
  CopyTimes pageable_upload;
  CopyTimes pageable_download;

  Ceilings ceilings() const;
  bool operator==(const CardProfile&) const = default;
};

}  // namespace warpglass
