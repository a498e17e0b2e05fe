#pragma once

#include <string_view>

#include "model/request.hpp"

namespace warpglass {

/// Over all the sweeps of one request.
inline constexpr Count most_sweep_points = 4096;

/// A list `1,2,8`, or a range `A..B`, `A..B:+N` or `A..B:*N`. A plain range doubles for sizes, blocks and
/// grids, and otherwise counts by one. Throws a Refusal about the field `sweep`.
Sweep parse_sweep(const ParameterSpec& parameter, std::string_view text);

enum class RunKind {
  point,  ///< no sweep: Times and Timeline show it
  sweep,
  launch_map,  ///< one variant, by block and grid, or by every pair of a block's x and y
};

RunKind kind_of(const Request& request);

}  // namespace warpglass
