#pragma once

#include "trace/program.hpp"

// Instructions that touch only registers. A register holds its value in its low bits, and whatever reads it
// ignores the rest.
namespace warpglass::trace {

void run_integer(const Instruction& instruction, Lanes* registers, Mask active);

/// Arithmetic on floats, and every conversion.
void run_float(const Instruction& instruction, Lanes* registers, Mask active);

/// What an atomic or a reduction makes of the value so far and its operands.
std::uint64_t combine(Op op, Type type, std::uint64_t old, std::uint64_t b, std::uint64_t c);

/// Sets the result of each active lane to `compute(lane)`.
template <class Compute>
void set_lanes(Lanes& result, Mask active, Compute compute) {
  if (active == ~Mask{0}) {
    // The result may be an operand too, and only a separate array lets the compiler use vector instructions.
    Lanes all;
    for (int lane = 0; lane < warp_size; ++lane) all[lane] = compute(lane);
    result = all;
  } else {
    for_each_lane(active, [&](int lane) { result[lane] = compute(lane); });
  }
}

}  // namespace warpglass::trace
