#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/memory_mode.hpp"
#include "model/message.hpp"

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

  /// `H100 80GB HBM3` for `NVIDIA H100 80GB HBM3`.
  std::string short_name() const;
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

struct Machine {
  CpuInfo cpu;
  std::optional<GpuInfo> gpu;
  std::optional<Message> no_gpu;  ///< why there is no `gpu`
  std::optional<Ceilings> ceilings;

  bool operator==(const Machine&) const = default;
};

/// All that a computer has.
struct Devices {
  CpuInfo cpu;
  std::vector<GpuInfo> gpus;
  std::optional<Message> no_gpu;  ///< why `gpus` is empty

  /// The CPU with one of the GPUs. Throws a Refusal if there are GPUs, but not that one.
  Machine with(int device) const;
};

/// Why this machine cannot use a memory mode, if it cannot.
std::optional<Message> why_unavailable(const Machine& machine, MemoryMode mode);

/// A card known by its data sheet, such as `h100`, to plan against. Throws a Refusal for other names.
GpuInfo described_gpu(const std::string& name);

}  // namespace warpglass
