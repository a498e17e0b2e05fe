#pragma once

#include <string>

#include "model/value.hpp"

namespace warpglass {

struct CpuInfo {
  std::string name;
  int threads = 1;            ///< that this process may use
  Count memory_bytes = 0;     ///< that this process may still take; 0 when unknown
  std::string blas;           ///< the kernels that OpenBLAS chose
  Count cache_bytes = 0;      ///< of its last level; 0 when unknown
  std::string affinity = {};  ///< the CPUs that this process may run on, as in `0-15,32`; empty when unknown
  std::string numa_nodes = {};  ///< the nodes of those CPUs, likewise

  bool operator==(const CpuInfo&) const = default;
};

struct GpuInfo {
  std::string name;
  int major = 0;  ///< compute capability
  int minor = 0;
  int multiprocessors = 0;
  Count memory_bytes = 0;
  Count free_bytes = 0;
  Count l2_bytes = 0;
  double peak_bytes_per_second = 0;  ///< of its DRAM, from clock and bus width
  int driver_version = 0;            ///< as CUDA counts: 13000 is 13.0
  int runtime_version = 0;
  bool watchdog = false;  ///< a display limits how long a kernel may run
  bool can_map = true;
  bool can_register = true;
  bool has_managed = true;
  bool concurrent_managed = true;
  bool integrated = false;  ///< its memory is the host's, as on a Jetson, so there is no bus between them

  /// `H100 80GB HBM3` for `NVIDIA H100 80GB HBM3`.
  std::string short_name() const;
  /// 90 for compute capability 9.0.
  int architecture() const { return 10 * major + minor; }
  bool operator==(const GpuInfo&) const = default;
};

/// The best that one GPU was measured to do. Rates are bytes, or operations, a second.
struct Ceilings {
  double empty_kernel_seconds = 0;  ///< between events
  double launch_seconds = 0;        ///< on the host, to launch an empty kernel and wait for it
  double dram_rate = 0;             ///< read plus written
  double l2_rate = 0;
  double upload_rate = 0;  ///< pinned
  double download_rate = 0;
  double float_rate = 0;
  double double_rate = 0;

  bool operator==(const Ceilings&) const = default;
};

}  // namespace warpglass
