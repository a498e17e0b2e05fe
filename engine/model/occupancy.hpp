#pragma once

#include "model/launch.hpp"

namespace warpglass {

/// What one multiprocessor (SM) has to share among its blocks.
struct SmLimits {
  int threads = 0;
  int blocks = 0;
  int registers = 0;
  int block_registers = 0;  ///< the most for one block
  int schedulers = 0;       ///< each has its own part of the registers, and its own arithmetic pipes
  int shared_bytes = 0;
  int block_shared_bytes = 0;     ///< the most for one block, after opting in
  int reserved_shared_bytes = 0;  ///< that CUDA takes for itself in each block

  bool operator==(const SmLimits&) const = default;
};

/// Returns the limits of a compute capability. Throws a Refusal about `cc` for one that is not known.
SmLimits sm_limits(int major, int minor);

/// What one block takes of an SM. The hardware rounds each amount up.
struct BlockNeeds {
  Count warps = 0;
  Count registers = 0;
  Count shared_bytes = 0;
};

/// `registers` are each thread's. `shared_bytes` are the block's, static and dynamic together. Throws a
/// Refusal about `block`, `registers` or `shared-bytes` for a value that no kernel can have.
BlockNeeds block_needs(const SmLimits& sm, Count block_threads, int registers, Count shared_bytes);

/// Returns how many such blocks fit on one SM, which is 0 if a block needs more than an SM can give.
Occupancy occupancy(const SmLimits& sm, const BlockNeeds& block);

}  // namespace warpglass
