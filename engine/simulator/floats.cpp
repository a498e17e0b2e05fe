// What each instruction on floats and each conversion gives, for one lane.
#include <algorithm>
#include <cfenv>
#include <cmath>
#include <limits>

#include "simulator/arithmetic.hpp"

namespace warpglass::simulator {
namespace {

using Bits = std::uint64_t;
using ptx::Rounding;

template <class T>
using BitsOf = std::conditional_t<sizeof(T) == 4, std::uint32_t, Bits>;

/// Has the CPU round as the instruction says, for as long as it lives.
class RoundingScope {
 public:
  explicit RoundingScope(Rounding rounding) : changed_(rounding != Rounding::nearest) {
    if (changed_)
      std::fesetround(rounding == Rounding::zero   ? FE_TOWARDZERO
                      : rounding == Rounding::down ? FE_DOWNWARD
                                                   : FE_UPWARD);
  }
  ~RoundingScope() {
    if (changed_) std::fesetround(FE_TONEAREST);
  }
  RoundingScope(const RoundingScope&) = delete;
  RoundingScope& operator=(const RoundingScope&) = delete;

 private:
  bool changed_;
};

template <class T>
T flushed(const Instruction& instruction, T x) {
  return instruction.flush && std::abs(x) < std::numeric_limits<T>::min() ? std::copysign(T{0}, x) : x;
}

template <class T>
T real(Bits bits) {
  return std::bit_cast<T>(static_cast<BitsOf<T>>(bits));
}

template <class T>
Bits bits_of(T x) {
  // The GPU has one NaN for the results of single precision.
  return sizeof(T) == 4 && std::isnan(x) ? 0x7FFFFFFF : std::bit_cast<BitsOf<T>>(x);
}

template <class T>
T input(const Instruction& instruction, Bits bits) {
  return flushed(instruction, real<T>(bits));
}

template <class T>
Bits output(const Instruction& instruction, T x) {
  if (instruction.saturate) x = x > 0 ? std::min(x, T{1}) : 0;
  return bits_of(flushed(instruction, x));
}

template <class T>
T function(Op op, T a, T b) {
  switch (op) {
    case Op::div:
      return a / b;
    case Op::abs:
      return std::abs(a);
    case Op::neg:
      return -a;
    case Op::min:
      return a == b && std::signbit(a) ? a : a == b ? b : std::isnan(b) || a < b ? a : b;
    case Op::max:
      return a == b && std::signbit(a) ? b : a == b ? a : std::isnan(b) || a > b ? a : b;
    case Op::rcp:
      return 1 / a;
    case Op::sqrt:
      return std::sqrt(a);
    case Op::rsqrt:
      return static_cast<T>(1 / std::sqrt(double{a}));
    case Op::sin:
      return std::sin(a);
    case Op::cos:
      return std::cos(a);
    case Op::lg2:
      return std::log2(a);
    case Op::ex2:
      return std::exp2(a);
    case Op::tanh:
      return std::tanh(a);
    default:
      return std::copysign(b, a);
  }
}

template <class T>
unsigned class_of(T x) {
  if (std::isnan(x)) return ptx::is_nan;
  if (std::isinf(x)) return ptx::is_infinite;
  return std::fpclassify(x) == FP_SUBNORMAL ? ptx::is_subnormal : ptx::is_normal;
}

template <class T>
Bits real_result(const Instruction& instruction, Bits first, Bits second, Bits third) {
  const T a = input<T>(instruction, first);
  const T b = input<T>(instruction, second);
  switch (instruction.op) {
    case Op::add:
      return output(instruction, a + b);
    case Op::sub:
      return output(instruction, a - b);
    case Op::mul:
      return output(instruction, a * b);
    case Op::mad:
      return output(instruction, std::fma(a, b, input<T>(instruction, third)));
    case Op::classify:
      return (class_of(a) & instruction.flags) != 0;
    case Op::compare:
      return ((a < b    ? ptx::less
               : a == b ? ptx::equal
               : a > b  ? ptx::greater
                        : ptx::unordered) &
              instruction.flags) != 0;
    default:
      return output(instruction, function(instruction.op, a, b));
  }
}

Bits largest(Type type) {
  return type.mask() ^ type.sign();
}

Bits float_to_integer(const Instruction& instruction, double x) {
  const Type to = instruction.type;
  if (std::isnan(x))
    return instruction.from.bits == 64 || to.bits == 64 ? to.extend(Bits{1} << (to.bits - 1)) : 0;
  if (x >= std::ldexp(1.0, to.bits - (to.kind == 's' ? 1 : 0))) return largest(to);
  if (x <= -static_cast<double>(to.sign())) return -to.sign();
  return x < 0 ? static_cast<Bits>(static_cast<std::int64_t>(x)) : static_cast<Bits>(x);
}

Bits convert(const Instruction& instruction, Bits bits) {
  const Type to = instruction.type;
  if (instruction.from.kind == 'f' && instruction.from.bits == 16)
    return std::bit_cast<Bits>(from_half(instruction.from, bits));
  if (to.kind == 'f' && to.bits == 16) return to_half(to, real<double>(bits), instruction.rounding);
  if (instruction.from.kind == 'f') {
    double x = instruction.from.bits == 32 ? input<float>(instruction, bits) : std::bit_cast<double>(bits);
    if (instruction.to_integral) x = std::nearbyint(x);
    if (to.kind != 'f') return float_to_integer(instruction, x);
    return to.bits == 32 ? output(instruction, static_cast<float>(x)) : output(instruction, x);
  }
  const Bits value = instruction.from.extend(bits);
  const auto as_signed = static_cast<std::int64_t>(value);
  const bool negative = instruction.from.kind == 's' && as_signed < 0;
  if (to.kind == 'f' && to.bits == 32)
    return output(instruction, negative ? static_cast<float>(as_signed) : static_cast<float>(value));
  if (to.kind == 'f')
    return output(instruction, negative ? static_cast<double>(as_signed) : static_cast<double>(value));
  if (!instruction.saturate) return to.extend(value);
  return negative ? std::max(as_signed, static_cast<std::int64_t>(-to.sign())) : std::min(value, largest(to));
}

}  // namespace

double from_half(Type type, Bits bits) {
  if (type.is_bfloat) return real<float>(bits << 16);
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const int fraction = static_cast<int>(bits & 1023);
  double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) size = fraction == 0 ? INFINITY : NAN;
  return (bits & 0x8000) != 0 ? -size : size;
}

Bits to_half(Type type, double x, Rounding rounding) {
  const int fraction_bits = type.is_bfloat ? 7 : 10;
  const int least_exponent = type.is_bfloat ? -126 : -14;
  const Bits infinity = 0x7FFF >> fraction_bits << fraction_bits;
  if (std::isnan(x)) return 0x7FFF;
  const Bits sign = std::signbit(x) ? 0x8000 : 0;
  if (std::isinf(x)) return sign | infinity;
  const int exponent = std::max(std::ilogb(x), least_exponent);
  // A fraction that rounds up to 2 carries into the exponent by itself.
  const auto steps = static_cast<Bits>(std::abs(std::nearbyint(std::ldexp(x, fraction_bits - exponent))));
  const bool overflows = rounding == Rounding::nearest || rounding == (x < 0 ? Rounding::down : Rounding::up);
  return sign | std::min((static_cast<Bits>(exponent - least_exponent) << fraction_bits) + steps,
                         overflows ? infinity : infinity - 1);
}

std::uint32_t add_flushing(std::uint32_t old, std::uint32_t b) {
  return static_cast<std::uint32_t>(real_result<float>({.op = Op::add, .flush = true}, old, b, 0));
}

void floats_by_lane(const BoundInstruction& step, Words* registers, Mask active) {
  const Instruction& instruction = *step.instruction;
  const RoundingScope rounding(instruction.rounding);
  for_each_lane(active, [&](int lane) {
    const auto in = [&](int which) { return read(registers, step.in[which], lane); };
    const auto result = instruction.type.bits == 32 ? real_result<float> : real_result<double>;
    write(registers, step.out[0], lane,
          instruction.op == Op::convert ? convert(instruction, in(0))
                                        : result(instruction, in(0), in(1), in(2)));
  });
}

}  // namespace warpglass::simulator
