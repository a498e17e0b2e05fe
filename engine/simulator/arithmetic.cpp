// The instructions that kernels spend their time in, on all 32 lanes at once.
#include "simulator/arithmetic.hpp"

#include <cmath>
#include <functional>

#include "measure/vectorize.hpp"

namespace warpglass::simulator {
namespace {

using U32 = std::uint32_t;
using S32 = std::int32_t;
using U64 = std::uint64_t;
using S64 = std::int64_t;

template <class T>
T lane_value(const Words* registers, Slot slot, int lane) {
  if constexpr (sizeof(T) == 4) {
    return std::bit_cast<T>(registers[slot.low][lane]);
  } else {
    return std::bit_cast<T>(read(registers, slot, lane));
  }
}

template <class T>
auto result_bits(T value) {
  if constexpr (std::is_same_v<T, float>) {
    // The GPU has one NaN for the results of single precision.
    return std::isnan(value) ? U32{0x7FFFFFFF} : std::bit_cast<U32>(value);
  } else if constexpr (std::is_same_v<T, double>) {
    return std::bit_cast<U64>(value);
  } else {
    return static_cast<std::conditional_t<sizeof(T) == 8, U64, U32>>(value);
  }
}

/// Applies `Rule` to each lane's inputs, which have the types `In`.
template <class Rule, class... In>
struct Lanewise {
  using Bits = decltype(result_bits(Rule()(In()...)));

  static void run(const BoundInstruction& step, Words* registers, Mask active) {
    run_with(step, registers, active, std::index_sequence_for<In...>());
  }

  template <std::size_t... Input>
  static void run_with(const BoundInstruction& step, Words* registers, Mask active,
                       std::index_sequence<Input...>) {
    // The result may be an input too, and only separate arrays let the compiler use vector instructions.
    Words low;
    Words high;
    for (int lane = 0; lane < warp_size; ++lane) {
      const Bits bits = result_bits(Rule()(lane_value<In>(registers, step.in[Input], lane)...));
      low[lane] = static_cast<U32>(bits);
      if constexpr (sizeof bits == 8) high[lane] = static_cast<U32>(bits >> 32);
    }
    assign(registers[step.out[0].low], low, active);
    if constexpr (sizeof(Bits) == 8) assign(registers[step.out[0].high], high, active);
  }
};

/// The same for a 64-bit result that is quicker to work out as two halves.
struct Halves {
  U32 low;
  U32 high;
};

template <class Rule>
void run_on_halves(const BoundInstruction& step, Words* registers, Mask active) {
  Words low;
  Words high;
  for (int lane = 0; lane < warp_size; ++lane) {
    const auto input = [&](int i) {
      return Halves{registers[step.in[i].low][lane], registers[step.in[i].high][lane]};
    };
    const Halves result = Rule()(input(0), input(1));
    low[lane] = result.low;
    high[lane] = result.high;
  }
  assign(registers[step.out[0].low], low, active);
  assign(registers[step.out[0].high], high, active);
}

/// Chooses SIMD code for one step. Each function returns null if there is none.
class Chooser {
 public:
  explicit Chooser(const BoundInstruction& step)
      : step_(step), instruction_(*step.instruction), type_(instruction_.type) {}

  Handler choose() const {
    if (instruction_.saturate || instruction_.flush) return nullptr;
    if (instruction_.op == Op::convert) return conversion();
    if (instruction_.rounding != ptx::Rounding::nearest) return nullptr;
    if (instruction_.op == Op::mov) return copy();
    if (instruction_.op == Op::select) return select();
    if (type_.kind == 'f') return type_.bits == 32 ? real<float>() : real<double>();
    if (type_.kind == 'p') return logic<U32>();
    if (type_.bits == 64) return type_.kind == 's' ? wide_integer<S64>() : wide_integer<U64>();
    if (type_.bits == 32) return type_.kind == 's' ? integer<S32>() : integer<U32>();
    return nullptr;
  }

  Handler copy() const {
    return is_wide() ? on_halves([](Halves a, Halves) { return a; }) : with<U32>([](U32 a) { return a; });
  }

 private:
  bool is_wide() const { return step_.out[0].high != discard_slot; }

  /// Null if the rule would leave half of a 64-bit register as it was.
  template <class... In, class Rule>
  Handler with(Rule) const {
    using Code = Lanewise<Rule, In...>;
    return sizeof(typename Code::Bits) == 4 && is_wide() ? nullptr : vectorized_version<&Code::run>();
  }

  template <class Rule>
  static Handler on_halves(Rule) {
    return vectorized_version<&run_on_halves<Rule>>();
  }

  Handler select() const {
    const auto choose = [](auto a, auto b, U32 c) { return (c & 1) != 0 ? a : b; };
    return is_wide() ? with<U64, U64, U32>(choose) : with<U32, U32, U32>(choose);
  }

  template <class T>
  Handler comparison() const {
    using namespace ptx;
    const bool is_integer = std::is_integral_v<T>;
    switch (is_integer ? instruction_.flags & ~unordered : instruction_.flags) {
      case less:
        return with<T, T>(std::less());
      case less | equal:
        return with<T, T>(std::less_equal());
      case greater:
        return with<T, T>(std::greater());
      case greater | equal:
        return with<T, T>(std::greater_equal());
      case equal:
        return with<T, T>(std::equal_to());
      case less | greater | (is_integer ? 0U : unsigned{unordered}):
        return with<T, T>(std::not_equal_to());
      default:
        return nullptr;
    }
  }

  template <class T>
  Handler logic() const {
    switch (instruction_.op) {
      case Op::bit_and:
        return with<T, T>(std::bit_and());
      case Op::bit_or:
        return with<T, T>(std::bit_or());
      case Op::bit_xor:
        return with<T, T>(std::bit_xor());
      case Op::bit_not:
        return with<T>(std::bit_not());
      default:
        return nullptr;
    }
  }

  /// Addition and the low half of a product are the same with or without a sign, and unsigned ones wrap.
  template <class T>
  Handler wrapping() const {
    switch (instruction_.op) {
      case Op::add:
        return with<T, T>(std::plus());
      case Op::sub:
        return with<T, T>(std::minus());
      case Op::mul:
        return with<T, T>(std::multiplies());
      case Op::mad:
        return with<T, T, T>([](T a, T b, T c) { return a * b + c; });
      case Op::neg:
        return with<T>(std::negate());
      case Op::shl:
        return with<T, U32>([](T a, U32 b) { return b < 8 * sizeof(T) ? a << (b % (8 * sizeof(T))) : T{0}; });
      default:
        return logic<T>();
    }
  }

  template <class T>
  Handler either_width() const {
    constexpr U32 last_bit = 8 * sizeof(T) - 1;
    switch (instruction_.op) {
      case Op::compare:
        return comparison<T>();
      case Op::min:
        return with<T, T>([](T a, T b) { return a < b ? a : b; });
      case Op::max:
        return with<T, T>([](T a, T b) { return a < b ? b : a; });
      case Op::shr:
        return with<T, U32>([](T a, U32 b) {
          return b <= last_bit || std::is_signed_v<T> ? a >> (b < last_bit ? b : last_bit) : T{0};
        });
      default:
        return wrapping<std::make_unsigned_t<T>>();
    }
  }

  template <class T>
  Handler integer() const {
    using Wide = std::conditional_t<std::is_signed_v<T>, S64, U64>;
    switch (instruction_.op) {
      case Op::mul_wide:
        return with<T, T>([](T a, T b) { return Wide{a} * b; });
      case Op::mad_wide:
        return with<T, T, U64>([](T a, T b, U64 c) { return static_cast<U64>(Wide{a} * b) + c; });
      case Op::mul_hi:
        return with<T, T>([](T a, T b) { return static_cast<T>(Wide{a} * b >> 32); });
      default:
        return either_width<T>();
    }
  }

  template <class T>
  Handler wide_integer() const {
    if (instruction_.op != Op::add) return either_width<T>();
    return on_halves([](Halves a, Halves b) {
      const U32 low = a.low + b.low;
      return Halves{low, a.high + b.high + (low < a.low ? 1 : 0)};
    });
  }

  template <class T>
  Handler real() const {
    switch (instruction_.op) {
      case Op::add:
        return with<T, T>(std::plus());
      case Op::sub:
        return with<T, T>(std::minus());
      case Op::mul:
        return with<T, T>(std::multiplies());
      case Op::div:
        return with<T, T>(std::divides());
      case Op::mad:
        return with<T, T, T>([](T a, T b, T c) { return std::fma(a, b, c); });
      case Op::sqrt:
        return with<T>([](T a) { return std::sqrt(a); });
      case Op::neg:
        return with<T>(std::negate());
      case Op::abs:
        return with<T>([](T a) { return std::abs(a); });
      case Op::compare:
        return comparison<T>();
      default:
        return nullptr;
    }
  }

  Handler conversion() const {
    const Type from = instruction_.from;
    if (instruction_.rounding != ptx::Rounding::nearest || instruction_.to_integral) return nullptr;
    if (from.kind == 'f' || from.bits < 32) return nullptr;
    if (type_.kind == 'f')
      return type_.bits == 32 && from.kind == 's' && from.bits == 32
                 ? with<S32>([](S32 a) { return static_cast<float>(a); })
                 : nullptr;
    if (type_.bits == 32) return is_wide() ? nullptr : copy();
    if (type_.bits != 64) return nullptr;
    if (from.bits == 64) return copy();
    if (from.kind != 's') return on_halves([](Halves a, Halves) { return Halves{a.low, 0}; });
    return on_halves([](Halves a, Halves) {
      return Halves{a.low, static_cast<U32>(static_cast<S32>(a.low) >> 31)};
    });
  }

  const BoundInstruction& step_;
  const Instruction& instruction_;
  Type type_;
};

}  // namespace

Handler copy_handler(const BoundInstruction& step) {
  return Chooser(step).copy();
}

Handler handler_for(const BoundInstruction& step) {
  if (const Handler fast = Chooser(step).choose()) return fast;
  const Instruction& instruction = *step.instruction;
  return instruction.type.kind == 'f' || instruction.op == Op::convert ? floats_by_lane : integers_by_lane;
}

}  // namespace warpglass::simulator
