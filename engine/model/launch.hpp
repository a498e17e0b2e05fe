#pragma once

#include <optional>
#include <vector>

#include "model/message.hpp"

namespace warpglass {

// These hold on every GPU that CUDA 12 and 13 support.
inline constexpr int warp_size = 32;
inline constexpr Count most_block_threads = 1024;

struct Launch {
  Dim3 grid;
  Dim3 block;
  Count shared_bytes = 0;  ///< dynamic

  Count threads() const { return grid.product() * block.product(); }
  bool operator==(const Launch&) const = default;
};

/// How a kernel spreads its threads over the work.
struct Coverage {
  Size items;                ///< one for each thread, if the grid fits
  int dimensions = 1;        ///< 1 or 2
  bool stride_loop = false;  ///< so any grid covers all the items
  std::optional<Size> tile;  ///< the items of one block, where that is not one for each thread
};

/// How full a launch can keep a multiprocessor.
struct Occupancy {
  int blocks_per_sm = 0;   ///< 0 if it cannot launch
  double fraction = 0;     ///< of the warps that an SM can hold
  std::string limited_by;  ///< `warps`, `registers`, `shared-memory` or `blocks`

  bool operator==(const Occupancy&) const = default;
};

/// What one variant would launch and allocate.
struct Plan {
  std::string variant;
  Size size;
  std::optional<Launch> launch;  ///< absent for the CPU, and where a library chooses it
  Count idle_threads = 0;
  Count device_bytes = 0;  ///< of all its arrays
  Count moved_bytes = 0;   ///< read plus written
  std::vector<Message> notes;
  int registers = 0;                   ///< for each thread of its kernel; 0 when unknown
  std::optional<Occupancy> occupancy;  ///< needs a GPU to plan against
};

/// Throws a Refusal for a block with more threads than any GPU allows.
void check_block(Dim3 block);

/// The launch for a block and a grid as the user gave them, the grid perhaps as `auto`. Throws a Refusal
/// about `block` or `grid` if no GPU accepts it, or if it would leave items out.
Launch shape_launch(const Coverage& coverage, Dim3 block, const Value& grid);

/// The threads that get no item.
Count idle_threads(const Coverage& coverage, const Launch& launch);

/// What is legal, but worth a remark: idle lanes, a mostly idle grid, a capped grid, long loops.
std::vector<Message> launch_notes(const Coverage& coverage, const Launch& launch);

}  // namespace warpglass
