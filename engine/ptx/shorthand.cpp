// Instructions that come down to a few others, and hints that change no value.
#include "model/text.hpp"
#include "ptx/builder.hpp"

namespace warpglass::ptx {
namespace {

constexpr Type word_type{'u', 32};

void give(Builder& builder, const Statement& statement, Op op, std::array<Register, 4> in) {
  Instruction last{.op = op, .type = word_type, .in = in, .pipe = Pipe::integer};
  last.out[0] = builder.destination(statement.operands[0]);
  builder.emit(last);
}

void bit_mask(Builder& builder, const Statement& statement) {
  if (statement.operands.size() != 3) builder.malformed("it has the wrong number of operands");
  const bool wraps = statement.text.starts_with("bmsk.wrap");
  const auto limited = [&](std::size_t index) {
    return builder.compute(
        wraps ? Op::bit_and : Op::min, word_type,
        {builder.source(statement.operands[index], word_type), builder.constant(wraps ? 31 : 32)});
  };
  give(builder, statement, Op::bfi, {builder.constant(UINT32_MAX), zero_register, limited(1), limited(2)});
}

/// TF32 is a float with 13 fewer bits, and a tie rounds away from zero.
void round_to_tf32(Builder& builder, const Statement& statement) {
  if (statement.operands.size() != 2) builder.malformed("it has the wrong number of operands");
  const Register value = builder.source(statement.operands[1], {'f', 32});
  give(
      builder, statement, Op::bit_and,
      {builder.compute(Op::add, word_type, {value, builder.constant(0x1000)}), builder.constant(0xFFFFE000)});
}

/// The copy is made at once, so there is never one to wait for.
void copy_to_shared(Builder& builder, const Statement& statement) {
  const auto& operands = statement.operands;
  const auto is_number = [](const Operand& operand) { return operand.form == Operand::Form::integer; };
  if (operands.size() < 3 || operands.size() > 4 || !is_number(operands[2]) || !is_number(operands.back()))
    builder.unsupported("the instruction {name}", statement.text);
  const std::uint64_t bytes = operands[2].value;
  const std::uint64_t read = operands.back().value;  // the rest are zeros
  if ((bytes != 4 && bytes != 8 && bytes != 16) || read > bytes || read % 4 != 0)
    builder.unsupported("the instruction {name}", statement.text);

  Instruction store{
      .op = Op::store, .type = word_type, .space = Space::shared, .elements = static_cast<int>(bytes / 4)};
  const int at_once = read == bytes ? store.elements : 1;
  for (int word = 0; word < static_cast<int>(read / 4); word += at_once) {
    Instruction load{.op = Op::load, .type = word_type, .space = Space::global, .elements = at_once};
    builder.set_address(load, operands[1]);
    load.offset += std::uint64_t{4} * word;
    for (int i = 0; i < at_once; ++i) store.in[word + i] = load.out[i] = builder.fresh(false);
    builder.emit(load);
  }
  builder.set_address(store, operands[0]);
  builder.emit(store);
}

}  // namespace

bool decode_shorthand(Builder& builder, const Statement& statement) {
  const std::string& name = statement.text;
  if (name == "bmsk.clamp.b32" || name == "bmsk.wrap.b32") {
    bit_mask(builder, statement);
  } else if (name == "cvt.rna.tf32.f32") {
    round_to_tf32(builder, statement);
  } else if (name.starts_with("cp.async.ca.shared") || name.starts_with("cp.async.cg.shared")) {
    copy_to_shared(builder, statement);
  } else {
    return name == "cp.async.commit_group" || name.starts_with("cp.async.wait_") ||
           name.starts_with("prefetch.") || name.starts_with("griddepcontrol.");
  }
  return true;
}

}  // namespace warpglass::ptx
