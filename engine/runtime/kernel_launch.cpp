#include "runtime/kernel_launch.hpp"

#include <cuda_runtime_api.h>

namespace warpglass::runtime {

int resident_blocks(const Function& function, Count block_threads, Count shared_bytes,
                    const CardProfile& card) {
  if (block_threads < 1 || block_threads > most_block_threads || shared_bytes < 0 ||
      shared_bytes > most_dynamic_shared_bytes(function))
    return 0;
  const Count all_shared = function.kernel->program.static_shared_bytes + shared_bytes;
  return occupancy(card.sm, block_needs(card.sm, block_threads, function.registers, all_shared))
      .blocks_per_sm;
}

Count most_dynamic_shared_bytes(const Function& function) {
  return function.most_dynamic_shared_bytes.value_or(48 * 1024 -
                                                     function.kernel->program.static_shared_bytes);
}

void check_launch(const KernelLaunch& asked, const CardProfile& card) {
  constexpr cudaError_t bad_shape =
      CUDART_VERSION >= 13000 ? cudaErrorInvalidValue : cudaErrorInvalidConfiguration;
  const Launch& launch = asked.launch;
  const Function& function = asked.function;
  if (launch.shared_bytes < 0 || launch.shared_bytes > most_dynamic_shared_bytes(function)) {
    throw Failure{cudaErrorInvalidValue,
                  clause("It asks for {bytes} bytes of dynamic shared memory, and may have {most}. Ask for "
                         "less, or raise the limit with "
                         "cudaFuncSetAttribute.",
                         {{"bytes", launch.shared_bytes}, {"most", most_dynamic_shared_bytes(function)}})};
  }
  if (const auto why = failure_of([&] { simulator::check_launch(asked.kernel().program, launch); })) {
    const bool may_be_swapped = why->field == "block" && launch.grid.product() <= most_block_threads &&
                                launch.grid.product() >= warp_size;
    if (may_be_swapped)
      throw Failure{bad_shape, why->inside("{message} Are the two swapped? A launch is <<<grid, block>>>.")};
    throw Failure{bad_shape, launch.grid.product() == 0
                                 ? why->inside("{message} Round up: (n + block - 1) / block.")
                                 : *why};
  }
  const Count resident = resident_blocks(function, launch.block.product(), launch.shared_bytes, card);
  if (resident == 0) {
    throw Failure{
        cudaErrorLaunchOutOfResources,
        clause(
            "A block of {threads} threads with {registers} registers each does not fit on a multiprocessor. "
            "Use a smaller block.",
            {{"threads", launch.block.product()}, {"registers", function.registers}})};
  }
  if (asked.is_cooperative && launch.grid.product() > resident * card.gpu.multiprocessors) {
    throw Failure{cudaErrorCooperativeLaunchTooLarge,
                  clause("All the blocks of a cooperative launch must run at once, and the card holds {most} "
                         "of these. Launch no more.",
                         {{"most", resident * card.gpu.multiprocessors}})};
  }
}

}  // namespace warpglass::runtime
