#pragma once

#include "runtime/modules.hpp"

namespace warpglass::runtime {

/// A launch as the program asks for it.
struct KernelLaunch {
  Function& function;
  Launch launch;
  std::vector<std::string> arguments;
  bool is_cooperative = false;

  const simulator::Kernel& kernel() const { return *function.kernel; }

  /// The kernel, grid, block and shared bytes.
  using Shape = std::tuple<const Function*, Dim3, Dim3, Count>;
  Shape shape() const { return {&function, launch.grid, launch.block, launch.shared_bytes}; }
};

/// How many blocks of the kernel one multiprocessor holds at once.
int resident_blocks(const Function& function, Count block_threads, Count shared_bytes,
                    const CardProfile& card);

/// The most dynamic shared memory that a launch of it may ask for.
Count most_dynamic_shared_bytes(const Function& function);

/// Throws the Failure with which the card would refuse the launch.
void check_launch(const KernelLaunch& asked, const CardProfile& card);

}  // namespace warpglass::runtime
