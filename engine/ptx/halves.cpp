// The floats of 16 bits, by way of doubles: they hold their products exactly, so a result rounds once.
#include <algorithm>
#include <span>

#include "model/text.hpp"
#include "ptx/builder.hpp"

namespace warpglass::ptx {
namespace {

constexpr Type f64{'f', 64};
constexpr Type whole_register{'u', 64};

class Half {
 public:
  Half(Builder& builder, const Statement& statement)
      : builder_(builder), statement_(statement), words_(split(statement.text, ".")) {}

  void decode() {
    const std::string name = words_.front();
    const auto known = {"add", "sub",  "mul", "fma",  "neg", "abs",  "min", "max",
                        "ex2", "tanh", "set", "setp", "cvt", "atom", "red"};
    const bool pair = statement_.text.find("f16x2") != std::string::npos;
    // Flushing matters little to a bfloat16, whose subnormals are as small as a float's.
    std::erase_if(words_, [&](const std::string& word) {
      return word == "noftz" || (word == "ftz" && statement_.text.find("bf16") != std::string::npos);
    });
    if (std::count(known.begin(), known.end(), name) == 0 || (pair && name == "setp") || words_.size() < 2 ||
        std::ranges::count(words_, "ftz") > 0 || statement_.operands.size() < 2)
      builder_.unsupported("the instruction {name}", statement_.text);
    if (name == "atom" || name == "red") return compute(pair);
    const std::size_t first = builder_.program.code.size();
    compute(pair);
    // The doubles are only our way of working it out. The GPU does this on its float pipe.
    for (Instruction& each : std::span(builder_.program.code).subspan(first)) each.pipe = Pipe::none;
    builder_.program.code.back().pipe = Pipe::float32;
  }

 private:
  void compute(bool pair) {
    const auto part = [&](int shift) {
      const bool is_atomic = words_.front() == "atom" || words_.front() == "red";
      return is_atomic ? add_atomically(shift) : on_doubles(shift, pair);
    };
    Register result = part(0);
    if (pair && words_.front() == "red") part(16);
    if (result == discard_register) return;
    if (pair)
      result = builder_.compute(Op::bfi, whole_register,
                                {part(16), result, builder_.constant(16), builder_.constant(16)});
    Instruction move{.op = Op::mov, .type = whole_register, .in = {result}};
    move.out[0] = builder_.destination(statement_.operands[0]);
    builder_.emit(move);
  }

  static bool is_half(const std::string& word) { return word.starts_with("f16") || word.starts_with("bf16"); }

  /// The kind of half that the last word names, or the one before it.
  Type type_at(std::size_t from_end) const {
    return {'f', 16, words_[words_.size() - from_end].starts_with("bf16")};
  }

  Register half_of(const Operand& operand, int shift) {
    const Register value = builder_.source(operand, {'b', 32});
    return shift == 0 ? value : builder_.compute(Op::shr, whole_register, {value, builder_.constant(shift)});
  }

  /// Decodes the same atomic on 16-bit integers, and then gives it its true type.
  Register add_atomically(int shift) {
    Statement narrow = statement_;
    narrow.text = join({words_.begin(), words_.end() - 1}, ".") + ".u16";
    const Register value = half_of(statement_.operands.back(), shift);
    decode_instruction(builder_, narrow);
    const Register old = words_.front() == "atom" ? builder_.fresh() : discard_register;
    Instruction& atomic = builder_.program.code.back();
    if (atomic.combine != Op::add) builder_.unsupported("the instruction {name}", statement_.text);
    atomic.type = type_at(1);
    atomic.in[0] = value;
    atomic.out[0] = old;
    atomic.offset += shift / 8;
    return old;
  }

  /// What `set` gives where its comparison holds.
  std::uint64_t truth(bool pair) const {
    if (is_half(words_[words_.size() - 2])) return type_at(2).is_bfloat ? 0x3F80 : 0x3C00;
    return pair ? 0xFFFF : UINT32_MAX;
  }

  Register convert(Type to, Type from, Register value, Rounding rounding = Rounding::nearest) {
    const Register result = builder_.compute(Op::convert, to, {value});
    builder_.program.code.back().from = from;
    builder_.program.code.back().rounding = rounding;
    return result;
  }

  /// Decodes the same instruction on doubles, for the halves at bit `shift`. Gives the half that results, or
  /// discard_register if the result is of another type, and already in its place.
  Register on_doubles(int shift, bool pair) {
    const bool sets = words_.front() == "set";
    const bool converts = words_.front() == "cvt";
    const bool takes_half = is_half(words_.back());
    const bool gives_half = converts ? is_half(words_[words_.size() - 2]) : words_.front() != "setp";
    Statement wide = statement_;
    std::vector<std::string> words = words_;
    std::replace_if(words.begin(), words.end(), is_half, "f64");
    if (sets) {
      words.front() = "setp";
      words.erase(words.end() - 2);
    }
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
    const std::size_t end = std::min<std::size_t>(wide.operands.size(), words.front() == "setp" ? 3 : 4);
    for (std::size_t i = 1; takes_half && i < end; ++i) {
      Instruction widen{
          .op = Op::convert, .type = f64, .from = type_at(1), .in = {half_of(statement_.operands[i], shift)}};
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
    if (sets)
      return builder_.compute(Op::select, whole_register,
                              {builder_.constant(truth(pair)), zero_register, result});
    return gives_half ? convert(type_at(converts ? 2 : 1), f64, result, builder_.program.code.back().rounding)
                      : result;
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
