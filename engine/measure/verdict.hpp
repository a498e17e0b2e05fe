#pragma once

#include "model/machine.hpp"
#include "model/measurement.hpp"

// What bounds a verified measurement, judged against ceilings that were measured on the same machine.
namespace warpglass {

/// What a verdict needs to know of the work, beyond the measurement.
struct Demands {
  Count traffic_bytes = 0;  ///< that move: more than `bytes` where unwanted ones travel along
  Count bus_bytes = 0;      ///< uploaded plus downloaded, in a mode that has those steps
  Count launches = 1;
  bool in_double = false;
  bool cold_cache = true;
};

/// Measured on a CPU measurement's own arrays, with all the threads.
struct CpuCeilings {
  double read_rate = 0;
  double start_seconds = 0;  ///< to wake the threads and wait for them
};

/// All that can be said of a library's kernels, which cannot be traced. The timing model judges our own.
Message kernel_verdict(const Measurement& measurement, const Demands& demands, const GpuInfo& gpu,
                       const Ceilings& ceilings);

/// For the total. The measurement must have its kernel_verdict.
Message gpu_verdict(const Measurement& measurement, const Demands& demands, const GpuInfo& gpu,
                    const Ceilings& ceilings);

/// For copies with no kernel. `launches` counts the copies.
Message copy_verdict(const Measurement& measurement, const Demands& demands, const GpuInfo& gpu,
                     const Ceilings& ceilings);

Message cpu_verdict(const Measurement& measurement, const Demands& demands, const CpuInfo& cpu,
                    const CpuCeilings& ceilings);

}  // namespace warpglass
