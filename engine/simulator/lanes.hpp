#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "ptx/program.hpp"

// A warp's 32 lanes. Loops over all of them have no branches, so that the compiler makes SIMD code of them.
namespace warpglass::simulator {

using ptx::Instruction;
using ptx::Op;
using ptx::Program;
using ptx::Register;
using ptx::Space;
using ptx::Type;

inline int warps_in(Dim3 block) {
  return static_cast<int>(ceil_div(block.product(), warp_size));
}

/// The position of a thread in its block, or of a block in its grid. x varies fastest.
inline Dim3 coordinates(Count index, Dim3 shape) {
  return {index % shape.x, index / shape.x % shape.y, index / shape.x / shape.y};
}

/// A bit for each lane.
using Mask = std::uint32_t;

inline constexpr Mask all_lanes = ~Mask{0};

/// 32 bits for each lane. A 64-bit value takes two of these.
struct alignas(64) Words : std::array<std::uint32_t, warp_size> {};

inline constexpr Words lane_bits = [] {
  Words bits{};
  for (int lane = 0; lane < warp_size; ++lane) bits[lane] = Mask{1} << lane;
  return bits;
}();

constexpr bool has_lane(Mask mask, int lane) {
  return (mask & lane_bits[lane]) != 0;
}

/// Gives 0 for an empty mask.
constexpr int first_lane(Mask mask) {
  return std::countr_zero(mask) & (warp_size - 1);
}

void for_each_lane(Mask mask, const auto& visit) {
  for (; mask != 0; mask &= mask - 1) visit(first_lane(mask));
}

Mask lanes_where(const auto& holds) {
  Mask mask = 0;
  for (int lane = 0; lane < warp_size; ++lane)
    mask |= lane_bits[lane] & (Mask{0} - static_cast<Mask>(holds(lane)));
  return mask;
}

Words words_of(const auto& compute) {
  Words words;
  for (int lane = 0; lane < warp_size; ++lane) words[lane] = static_cast<std::uint32_t>(compute(lane));
  return words;
}

/// Copies the active lanes, and leaves the others as they are.
inline void assign(Words& to, const Words& from, Mask active) {
  if (active == all_lanes) {
    for (int lane = 0; lane < warp_size; ++lane) to[lane] = from[lane];
    return;
  }
  for (int lane = 0; lane < warp_size; ++lane) {
    const std::uint32_t keep = has_lane(active, lane) ? 0 : ~0U;
    to[lane] = (to[lane] & keep) | (from[lane] & ~keep);
  }
}

}  // namespace warpglass::simulator
