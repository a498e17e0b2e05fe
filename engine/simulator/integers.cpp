// What each instruction on integers and bits gives, for one lane.
#include <algorithm>

#include "simulator/arithmetic.hpp"

namespace warpglass::simulator {
namespace {

using Bits = std::uint64_t;
__extension__ using Wide = unsigned __int128;

std::int64_t as_signed(Bits value) {
  return static_cast<std::int64_t>(value);
}

/// Of two values that are already extended.
bool is_less(Type type, Bits a, Bits b) {
  return type.kind == 's' ? as_signed(a) < as_signed(b) : a < b;
}

Bits low_bits(Bits count) {
  return count >= 64 ? ~Bits{0} : (Bits{1} << count) - 1;
}

Bits high_product(Type type, Bits a, Bits b) {
  const auto widen = [&](Bits x) { return type.kind == 's' ? static_cast<Wide>(as_signed(x)) : Wide{x}; };
  return static_cast<Bits>(widen(a) * widen(b) >> type.bits);
}

// PTX leaves division by zero to the machine, and it does not trap.
Bits quotient(Type type, Bits a, Bits b) {
  if (b == 0) return ~Bits{0};
  if (type.kind != 's') return a / b;
  return as_signed(b) == -1 ? -a : static_cast<Bits>(as_signed(a) / as_signed(b));
}

Bits extract_field(Type type, Bits a, Bits start, Bits length) {
  if (length == 0) return 0;
  const Bits width = type.bits;
  const Bits kept = start >= width ? 0 : std::min(length, width - start);
  const bool negative = type.kind == 's' && (a >> std::min(start + length - 1, width - 1) & 1) != 0;
  return (kept == 0 ? 0 : a >> start & low_bits(kept)) | (negative ? ~low_bits(kept) : 0);
}

Bits permute(Bits bytes, Bits selectors) {
  Bits result = 0;
  for (int i = 0; i < 4; ++i, selectors >>= 4) {
    const Bits byte = bytes >> 8 * (selectors & 7) & 0xFF;
    result |= ((selectors & 8) != 0 ? (byte >> 7) * 0xFF : byte) << 8 * i;
  }
  return result;
}

/// The position of the nth set bit, counting up from `start`, or down if n is negative.
Bits find_nth_bit(Bits mask, Bits start, std::int32_t n) {
  if (n == 0) return start < 32 && (mask >> start & 1) != 0 ? start : UINT32_MAX;
  const int direction = n > 0 ? 1 : -1;
  for (Bits at = start; at < 32; at += direction) {
    if ((mask >> at & 1) != 0 && (n -= direction) == 0) return at;
  }
  return UINT32_MAX;
}

Bits add_or_subtract(const Instruction& instruction, Bits a, Bits b) {
  const Bits exact = instruction.op == Op::add ? a + b : a - b;
  return instruction.saturate ? std::clamp<std::int64_t>(as_signed(exact), INT32_MIN, INT32_MAX) : exact;
}

/// `a` and `b` come extended.
Bits result_of(const Instruction& instruction, Bits a, Bits b, Bits c, Bits d) {
  const Type type = instruction.type;
  const Type low24{type.kind, 24};
  Bits result = 0;
  switch (instruction.op) {
    case Op::mov:
      return a;
    case Op::add:
    case Op::sub:
      return add_or_subtract(instruction, a, b);
    case Op::mul:
    case Op::mul_wide:
      return a * b;
    case Op::mad:
    case Op::mad_wide:
      return a * b + c;
    case Op::bit_not:
      return ~a;
    case Op::select:
      return (c & 1) != 0 ? a : b;
    case Op::compare:
      return (instruction.flags & (is_less(type, a, b) ? ptx::less : (a == b ? ptx::equal : ptx::greater))) !=
             0;
    case Op::mul_hi:
      return high_product(type, a, b);
    case Op::mad_hi:
      return high_product(type, a, b) + c;
    case Op::mul24:
      return low24.extend(a) * low24.extend(b);
    case Op::mul24_hi:
      return low24.extend(a) * low24.extend(b) >> 16;
    case Op::div:
      return quotient(type, a, b);
    case Op::rem:
      return b == 0 ? ~Bits{0} : a - quotient(type, a, b) * b;
    case Op::abs:
      return as_signed(a) < 0 ? -a : a;
    case Op::neg:
      return -a;
    case Op::sad:
      return c + (is_less(type, a, b) ? b - a : a - b);
    case Op::cnot:
      return a == 0;
    case Op::popc:
      return std::popcount(a);
    case Op::clz:
      return std::countl_zero(a) - (64 - type.bits);
    case Op::bfe:
      return extract_field(type, a, b & 0xFF, c & 0xFF);
    case Op::fns:
      return find_nth_bit(a, b, static_cast<std::int32_t>(c));
    case Op::prmt:
      return permute(b << 32 | a, c);
    case Op::bfi: {
      const Bits start = c & 0xFF;
      return start >= 64 ? b : b ^ ((b ^ a << start) & low_bits(d & 0xFF) << start);
    }
    case Op::bfind: {
      const int width = 64 - std::countl_zero(is_less(type, a, 0) ? ~a : a);
      return width == 0 ? ~Bits{0}
                        : static_cast<Bits>(instruction.flags != 0 ? type.bits - width : width - 1);
    }
    case Op::funnel_left:
    case Op::funnel_right: {
      const Bits count = instruction.saturate ? std::min<Bits>(c & UINT32_MAX, 32) : c & 31;
      return instruction.op == Op::funnel_left ? (b << 32 | a) << count >> 32 : (b << 32 | a) >> count;
    }
    case Op::brev:
      for (int i = 0; i < type.bits; ++i) result = result << 1 | (a >> i & 1);
      return result;
    case Op::dp4a:
      for (int i = 0; i < 32; i += 8)
        result += Type{type.kind, 8}.extend(a >> i) * Type{instruction.from.kind, 8}.extend(b >> i);
      return result + c;
    case Op::lop3:
      for (int row = 0; row < 8; ++row) {
        if ((d >> row & 1) != 0) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
      }
      return result;
    default:
      return combine(instruction.op, type, a, b, c);
  }
}

void run_carry_chain(const BoundInstruction& step, Words* registers, Mask active) {
  const Instruction& instruction = *step.instruction;
  for_each_lane(active, [&](int lane) {
    const Wide a = read(registers, step.in[0], lane) & instruction.type.mask();
    const Wide b = Wide{read(registers, step.in[1], lane) & instruction.type.mask()} +
                   (read(registers, step.in[2], lane) & 1);
    const Wide result = instruction.op == Op::add_carry ? a + b : a - b;
    write(registers, step.out[0], lane, static_cast<Bits>(result));
    write(registers, step.out[1], lane, static_cast<Bits>(result >> instruction.type.bits) & 1);
  });
}

}  // namespace

Bits combine(Op op, Type type, Bits old, Bits b, Bits c) {
  if (type.kind == 'f' && type.bits == 16) return to_half(type, from_half(type, old) + from_half(type, b));
  if (type.kind == 'f' && type.bits == 64)
    return std::bit_cast<Bits>(std::bit_cast<double>(old) + std::bit_cast<double>(b));
  if (type.kind == 'f') {
    return std::bit_cast<std::uint32_t>(std::bit_cast<float>(static_cast<std::uint32_t>(old)) +
                                        std::bit_cast<float>(static_cast<std::uint32_t>(b)));
  }
  old = type.extend(old);
  b = type.extend(b);
  switch (op) {
    case Op::add:
      return old + b;
    case Op::min:
      return is_less(type, old, b) ? old : b;
    case Op::max:
      return is_less(type, old, b) ? b : old;
    case Op::bit_and:
      return old & b;
    case Op::bit_or:
      return old | b;
    case Op::bit_xor:
      return old ^ b;
    case Op::increment:
      return old >= b ? 0 : old + 1;
    case Op::decrement:
      return old == 0 || old > b ? b : old - 1;
    case Op::compare_and_swap:
      return old == b ? c : old;
    default:
      return b;
  }
}

Bits integer_result(const Instruction& instruction, Bits a, Bits b, Bits c, Bits d) {
  const Type type = instruction.type;
  a = type.extend(a);
  // A shift's count has 32 bits, whatever the type.
  const Bits count = b & UINT32_MAX;
  if (instruction.op == Op::shl) return count < 64 ? a << count : 0;
  if (instruction.op != Op::shr) return result_of(instruction, a, type.extend(b), c, d);
  if (type.kind == 's') return as_signed(a) >> std::min<Bits>(count, 63);
  return count < 64 ? a >> count : 0;
}

void integers_by_lane(const BoundInstruction& step, Words* registers, Mask active) {
  const Instruction& instruction = *step.instruction;
  if (instruction.op == Op::add_carry || instruction.op == Op::sub_borrow)
    return run_carry_chain(step, registers, active);
  for_each_lane(active, [&](int lane) {
    const auto input = [&](int which) { return read(registers, step.in[which], lane); };
    write(registers, step.out[0], lane, integer_result(instruction, input(0), input(1), input(2), input(3)));
  });
}

}  // namespace warpglass::simulator
