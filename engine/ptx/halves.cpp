// Half precision, by way of doubles: they hold its sums and products exactly, so a result rounds once.
#include <algorithm>
#include <span>

#include "model/text.hpp"
#include "ptx/builder.hpp"

namespace warpglass::ptx {
namespace {

constexpr Type f16{'f', 16};
constexpr Type f64{'f', 64};
constexpr Type whole_register{'u', 64};

class Half {
 public:
  Half(Builder& builder, const Statement& statement)
      : builder_(builder), statement_(statement), words_(split(statement.text, ".")) {}

  void decode() {
    const std::string& name = words_.front();
    const bool pair = std::count(words_.begin(), words_.end(), "f16x2") > 0;
    const auto known = {"add", "sub", "mul", "fma", "neg", "abs", "min", "max", "setp", "cvt"};
    if (std::count(known.begin(), known.end(), name) == 0 || (pair && name == "setp") ||
        statement_.text.find(".ftz") != std::string::npos || statement_.operands.size() < 2)
      builder_.unsupported("the instruction {name}", statement_.text);
    const std::size_t first = builder_.program.code.size();
    compute(pair);
    // The doubles are only our way of working it out. The GPU does this on its float pipe.
    for (Instruction& each : std::span(builder_.program.code).subspan(first)) each.pipe = Pipe::none;
    builder_.program.code.back().pipe = Pipe::float32;
  }

 private:
  void compute(bool pair) {
    Register result = part(0);
    if (result == discard_register) return;
    if (pair)
      result = builder_.compute(Op::bfi, whole_register,
                                {part(16), result, builder_.constant(16), builder_.constant(16)});
    Instruction move{.op = Op::mov, .type = whole_register, .in = {result}};
    move.out[0] = builder_.destination(statement_.operands[0]);
    builder_.emit(move);
  }

  static bool is_half(const std::string& word) { return word == "f16" || word == "f16x2"; }

  Register convert(Type to, Type from, Register value, Rounding rounding = Rounding::nearest) {
    const Register result = builder_.compute(Op::convert, to, {value});
    builder_.program.code.back().from = from;
    builder_.program.code.back().rounding = rounding;
    return result;
  }

  /// Decodes the same instruction on doubles, for the halves at bit `shift`. Gives the half that results, or
  /// discard_register if the result is of another type, and already in its place.
  Register part(int shift) {
    const bool converts = words_.front() == "cvt";
    const bool takes_half = is_half(words_.back());
    const bool gives_half = converts ? is_half(words_[words_.size() - 2]) : words_.front() != "setp";
    Statement wide = statement_;
    std::vector<std::string> words = words_;
    std::replace_if(words.begin(), words.end(), is_half, "f64");
    wide.text = join(words, ".");
    // Of two values that convert to a pair, the first goes in the upper half.
    if (converts && wide.operands.size() == 3)
      wide.operands.erase(wide.operands.begin() + (shift == 0 ? 1 : 2));
    builder_.scopes.emplace_back();
    const auto stand_in = [&](std::size_t index) {
      wide.operands[index] = {.form = Operand::Form::name, .name = "half " + std::to_string(index)};
      builder_.declare({.space = "reg", .name = wide.operands[index].name});
      return builder_.destination(wide.operands[index]);
    };
    const std::size_t end = std::min<std::size_t>(wide.operands.size(), words_.front() == "setp" ? 3 : 4);
    for (std::size_t i = 1; takes_half && i < end; ++i) {
      Register value = builder_.source(statement_.operands[i], {'b', 32});
      if (shift != 0) value = builder_.compute(Op::shr, whole_register, {value, builder_.constant(shift)});
      Instruction widen{.op = Op::convert, .type = f64, .from = f16, .in = {value}};
      widen.out[0] = stand_in(i);
      builder_.emit(widen);
    }
    const Register result = gives_half ? stand_in(0) : discard_register;
    try {
      decode_instruction(builder_, wide);
    } catch (const Refusal&) {
      builder_.unsupported("the instruction {name}", statement_.text);
    }
    builder_.scopes.pop_back();
    return gives_half ? convert(f16, f64, result, builder_.program.code.back().rounding) : result;
  }

  Builder& builder_;
  const Statement& statement_;
  std::vector<std::string> words_;
};

}  // namespace

void decode_half_instruction(Builder& builder, const Statement& statement) {
  Half(builder, statement).decode();
}

}  // namespace warpglass::ptx
