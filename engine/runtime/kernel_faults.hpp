#pragma once

#include "runtime/kernel_launch.hpp"
#include "simulator/finding.hpp"

namespace warpglass::runtime {

/// One of the simulator's findings, as it concerns the whole program.
struct KernelFault {
  std::optional<Remark> finding;    ///< nothing for what goes on inside a library
  cudaError_t error = cudaSuccess;  ///< with which a GPU would end the kernel
};

/// Says what the pointer was that went wrong, and how to mend the fault. `place` is that of the launch.
KernelFault explain_fault(const simulator::Finding& finding, const KernelLaunch& asked, const Place& place,
                          Buffers& buffers);

}  // namespace warpglass::runtime
