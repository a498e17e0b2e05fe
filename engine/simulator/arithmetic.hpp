#pragma once

#include "simulator/code.hpp"

// Instructions that touch only registers. A register holds its value in its low bits, and whatever reads it
// ignores the rest.
namespace warpglass::simulator {

/// Returns SIMD code for a common instruction, and otherwise code that goes lane by lane.
Handler handler_for(const BoundInstruction& step);

/// Copies the first input to the result, whatever the step's instruction says.
Handler copy_handler(const BoundInstruction& step);

/// One lane of an instruction on integers or bits.
std::uint64_t integer_result(const Instruction& instruction, std::uint64_t a, std::uint64_t b,
                             std::uint64_t c, std::uint64_t d);

/// These two can run any instruction of their kind. The second also takes every conversion.
void integers_by_lane(const BoundInstruction& step, Words* registers, Mask active);
void floats_by_lane(const BoundInstruction& step, Words* registers, Mask active);

/// Of either kind of float with 16 bits. The CPU must already be rounding as `rounding` says.
double from_half(Type type, std::uint64_t bits);
std::uint64_t to_half(Type type, double x, ptx::Rounding rounding = ptx::Rounding::nearest);

/// What an atomic or a reduction makes of the value so far and its operands.
std::uint64_t combine(Op op, Type type, std::uint64_t old, std::uint64_t b, std::uint64_t c);

/// The same for an atomic addition of floats in global memory, which takes subnormals for zeros.
std::uint32_t add_flushing(std::uint32_t old, std::uint32_t b);

}  // namespace warpglass::simulator
