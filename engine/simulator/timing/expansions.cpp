#include "simulator/timing/expansions.hpp"

#include <bit>

namespace warpglass::timing {
namespace {

using ptx::Instruction;
using ptx::Op;

Expansion plain(float count) {
  return {.instructions = count, .plain_steps = count};
}
Expansion logic(float count) {
  return {.instructions = count, .logic = count, .plain_steps = count};
}

/// One instruction of the special function unit, with others that scale its input and its result.
Expansion special(float others) {
  return {.instructions = 1 + others,
          .logic = others / 3,
          .float32 = 2 * others / 3,
          .plain_steps = 2 * others,
          .special_steps = 1};
}

/// A GPU has no divider. It multiplies by a reciprocal, and then corrects the result.
Expansion integer_division(const Instruction& instruction, const Operands& operands) {
  const float signs = instruction.type.kind == 's' ? 4 : 0;
  const float words = instruction.type.bits == 64 ? 4 : 1;
  if (operands.second && std::has_single_bit(*operands.second)) return logic(1 + signs / 2);
  if (operands.second)
    return {.instructions = 4 * words, .logic = words, .multiply = 3 * words, .plain_steps = 4 * words};
  if (instruction.type.bits == 64)
    return {.instructions = 75,
            .logic = 30,
            .multiply = 45,
            .special = 3,
            .plain_steps = 75,
            .special_steps = 3,
            .has_branch = true};
  if (operands.has_known_divisor)
    return {.instructions = 8 + signs, .logic = 3 + signs / 2, .multiply = 4, .plain_steps = 14 + signs / 2};
  return {.instructions = 18 + signs,
          .logic = 6 + signs / 2,
          .multiply = 8,
          .special = 3,
          .plain_steps = 18 + signs / 2,
          .special_steps = 3};
}

Expansion of_integers(const Instruction& instruction, const Operands& operands) {
  const float words = instruction.type.bits == 64 ? 2 : 1;
  switch (instruction.op) {
    case Op::add:
    case Op::sub:
    case Op::neg:
      return {.instructions = words, .logic = words / 2, .multiply = words / 2, .plain_steps = words};
    case Op::mul:
    case Op::mad:
    case Op::mul24:
      return {.instructions = words * words, .multiply = words * words, .plain_steps = words * words};
    case Op::mul_wide:
    case Op::mad_wide:
    case Op::mul_hi:
    case Op::mad_hi:
    case Op::mul24_hi:
      return {.instructions = words * words * words,
              .multiply = 2 * words * words,
              .plain_steps = words * words * words};
    case Op::div:
    case Op::rem:
      return integer_division(instruction, operands);
    case Op::popc:
    case Op::clz:
    case Op::bfind:
    case Op::brev:
      return {.instructions = words, .special = words, .special_steps = 1};
    case Op::bfe:
    case Op::bfi:
      // On 64 bits, these pack and unpack a pair of registers.
      return logic(instruction.type.bits == 64 ? 0 : 2);
    case Op::shl:
    case Op::shr:
    case Op::bit_and:
    case Op::bit_or:
    case Op::bit_xor:
    case Op::select:
      return {.instructions = words, .logic = words, .plain_steps = 1};
    default:
      return logic(words);
  }
}

/// An exact quotient or root starts from an estimate, refines it, and tests for the rare cases.
Expansion of_floats(const Instruction& instruction) {
  const float scaling = instruction.flush ? 0 : 3;
  switch (instruction.op) {
    case Op::neg:
    case Op::abs:
      return {};
    case Op::add:
    case Op::sub:
    case Op::mul:
    case Op::mad:
      return {.instructions = 1, .float32 = 1, .plain_steps = 1};
    case Op::div:
      if (instruction.approximate) return special(scaling + 1);
      return {.instructions = 10,
              .float32 = 5,
              .special = 2,
              .plain_steps = 10,
              .special_steps = 1,
              .has_branch = true};
    case Op::rcp:
    case Op::sqrt:
      if (instruction.approximate) return special(scaling);
      return {.instructions = 10,
              .logic = 3,
              .float32 = 4,
              .special = 1,
              .plain_steps = 11,
              .special_steps = 1,
              .has_branch = true};
    case Op::rsqrt:
    case Op::lg2:
    case Op::ex2:
      return special(scaling);
    case Op::sin:
    case Op::cos:
      return {.instructions = 2, .float32 = 1, .plain_steps = 1, .special_steps = 1};
    case Op::tanh:
      return special(0);
    default:
      return logic(1);
  }
}

Expansion of_doubles(const Instruction& instruction) {
  const auto refined = [](float doubles) {
    return Expansion{.instructions = doubles + 10,
                     .logic = 4,
                     .float64 = doubles,
                     .special = 1,
                     .plain_steps = 8,
                     .double_steps = doubles,
                     .special_steps = 1,
                     .has_branch = true};
  };
  switch (instruction.op) {
    case Op::neg:
    case Op::abs:
      return {};
    case Op::div:
    case Op::sqrt:
      return refined(8);
    case Op::rcp:
    case Op::rsqrt:
      return instruction.flush ? special(0) : refined(5);
    case Op::min:
    case Op::max:
      return {.instructions = 4, .logic = 3, .float64 = 1, .plain_steps = 2, .double_steps = 1};
    default:
      return {.instructions = 1, .float64 = 1, .double_steps = 1};
  }
}

Expansion of_conversion(const Instruction& instruction) {
  const ptx::Type to = instruction.type;
  const ptx::Type from = instruction.from;
  if (to.kind != 'f' && from.kind != 'f') return logic(from.kind == 's' && to.bits > from.bits ? 1 : 0);
  if (to.kind == 'f' && from.kind == 'f' && to.bits == from.bits && !instruction.to_integral) return plain(1);
  if (to.kind == 'f' && to.bits == 32 && from.kind != 'f' && from.bits <= 32) return logic(1);
  return special(0);
}

Expansion of_access(const Instruction& instruction, const Operands& operands) {
  if (instruction.merged == ptx::Merged::follows) return {};
  // Parameters and constants at a fixed address are fetched once, or are an operand of what uses them.
  const bool is_constant = instruction.space == ptx::Space::parameter ||
                           (instruction.space == ptx::Space::constant && operands.has_fixed_address);
  if (is_constant) return operands.is_in_loop ? Expansion{} : Expansion{.instructions = 1, .plain_steps = 3};
  return {.instructions = 1};
}

Expansion expand_by_kind(const Instruction& instruction, const Operands& operands) {
  if (instruction.is_implied) return {};
  if (is_access(instruction.op)) return of_access(instruction, operands);
  // A product takes its fragments from registers, and leaves its result there.
  if (instruction.op == Op::matrix_in || instruction.op == Op::matrix_out) return {};
  if (instruction.op == Op::matrix_product) return {.instructions = 2, .tensor = 1};
  if (!is_arithmetic(instruction.op))
    return plain(is_shuffle(instruction.op) && instruction.type.bits == 64 ? 2 : 1);
  if (instruction.op == Op::mov) {
    const bool reads_index =
        instruction.in[0] >= ptx::thread_register && instruction.in[0] < ptx::block_size_register;
    return reads_index && !operands.is_in_loop ? Expansion{.instructions = 1, .plain_steps = 6} : Expansion{};
  }
  // A comparison can also combine its result with another predicate, and most addresses need no converting.
  if (instruction.type.kind == 'p') return {};
  if ((instruction.op == Op::add || instruction.op == Op::sub) && instruction.type.kind != 'f' &&
      operands.second == 0U)
    return {};
  if (instruction.op == Op::convert) return of_conversion(instruction);
  if (instruction.type.kind != 'f') return of_integers(instruction, operands);
  if (instruction.type.bits != 64) return of_floats(instruction);
  // An instruction has room for only half of a double. A loop keeps its constants in registers.
  Expansion made = of_doubles(instruction);
  if (!operands.is_in_loop) made.instructions += 2 * static_cast<float>(operands.long_constants);
  return made;
}

}  // namespace

Expansion expand(const Instruction& instruction, const Operands& operands) {
  Expansion made = expand_by_kind(instruction, operands);
  made.special = std::max(made.special, made.special_steps);
  return made;
}

}  // namespace warpglass::timing
