#pragma once

#include "explain/launch_setup.hpp"

namespace warpglass::explain {

/// One thing that a warp does: a request to global or shared memory, or a branch at which it diverges.
struct WarpStep {
  enum class Kind { global, shared, branch };

  Kind kind = Kind::global;
  int line = 0;
  simulator::Mask active = 0;
  simulator::Mask taken = 0;  ///< at a branch, the active lanes that jump

  simulator::Operation operation = simulator::Operation::load;
  int width = 0;      ///< bytes for each lane
  std::string array;  ///< global: the name of the first active lane's array
  /// Of the active lanes, in bytes: from the start of that array, or of the block's shared memory.
  std::array<Count, warp_size> offsets{};
  int sectors = 0;  ///< these four are as in simulator::Cost
  int useful_bytes = 0;
  int wavefronts = 0;
  int conflicts = 0;
};

struct WarpTrace {
  Count block = 0;
  int warp = 0;
  simulator::Mask lanes = 0;  ///< that exist: a block's last warp may lack some
  std::vector<WarpStep> steps;
  bool more = false;  ///< the warp goes on; ask again for more steps
  std::vector<simulator::Finding> findings;
};

/// The first `steps` steps of one warp of the full launch. Throws a Refusal if there is no such warp.
WarpTrace trace_warp(const LaunchSetup& setup, Count block, int warp, std::size_t steps,
                     const std::stop_token& stop = {});

}  // namespace warpglass::explain
