// The tensor cores' `wmma`. CUDA does not say which lane holds which element of a fragment. Here the lanes
// take up to 16 bytes each in turn: of A and B in the order of memory, and of an accumulator row after row.
// The usual factors, 16 by 16 halves, lie as PTX documents for `mma`, so their requests are those of a GPU.
#include <algorithm>
#include <cstdio>

#include "model/text.hpp"
#include "ptx/builder.hpp"

namespace warpglass::ptx {
namespace {

constexpr Type fragment_word{'b', 32};
constexpr Type matrix_index{'u', 32};

class Wmma {
 public:
  Wmma(Builder& builder, const Statement& statement)
      : builder_(builder), statement_(statement), words_(split(statement.text, ".")) {
    for (const std::string& word : words_) {
      std::sscanf(word.c_str(), "m%2dn%2dk%2d", &shape_.m, &shape_.n, &shape_.k);
      if (word == "row" || word == "col") by_columns_.push_back(word == "col");
      if (word == "f16" || word == "bf16") types_.push_back({'f', 16, word == "bf16"});
      if (word == "f32" || word == "tf32") types_.push_back({'f', 32});
      if (word == "s8" || word == "u8" || word == "s32") types_.push_back(type_named(word).value());
    }
  }

  void decode() {
    const bool has_shape = shape_.m * shape_.n == 256 && shape_.m >= 8 && shape_.n >= 8 &&
                           (shape_.k == 16 || (shape_.k == 8 && shape_.m == 16));
    if (!has_shape || types_.empty() || by_columns_.empty() || has("satfinite")) refuse();
    const std::size_t first = builder_.program.code.size();
    words_[1] == "mma" ? multiply() : load_or_store();
    // A compiler works out each lane's place once, outside any loop.
    for (Instruction& made : std::span(builder_.program.code).subspan(first))
      made.is_implied = is_arithmetic(made.op);
  }

 private:
  [[noreturn]] void refuse() const { builder_.unsupported("the instruction {name}", statement_.text); }
  bool has(std::string_view word) const { return std::ranges::count(words_, word) > 0; }

  /// How many registers of each lane hold a matrix's elements.
  int registers_for(MatrixOperand matrix, Type type) const {
    const int elements = shape_.m * shape_.n * shape_.k /
                         (matrix == matrix_a ? shape_.n : (matrix == matrix_b ? shape_.m : shape_.k));
    return elements * type.bytes() / (4 * warp_size);
  }

  const std::vector<Operand>& fragment(std::size_t operand, int registers) const {
    if (operand >= statement_.operands.size() || std::ssize(statement_.operands[operand].items) < registers ||
        registers == 0)
      builder_.malformed("its vector has the wrong length");
    return statement_.operands[operand].items;
  }

  Register step(Op op, Register value, int number) {
    return builder_.compute(op, matrix_index, {value, builder_.constant(number)});
  }

  /// An access to the element that lies `across` lines from the first, and `along` elements into its line.
  Instruction access_at(Op op, Register across, Register along) {
    const auto& operands = statement_.operands;
    Instruction access{.op = op, .space = has("global") ? Space::global : Space::generic};
    if (has("shared") || has("shared::cta")) access.space = Space::shared;
    if (operands.size() != 3) refuse();
    builder_.set_address(access, operands[op == Op::store ? 0 : 1]);
    const Register index =
        builder_.compute(Op::mad, matrix_index, {across, builder_.source(operands[2], matrix_index), along});
    access.base =
        builder_.compute(Op::mad, {'u', 64}, {index, builder_.constant(types_[0].bytes()), access.base});
    return access;
  }

  void load_or_store() {
    const bool stores = words_[1] == "store";
    const MatrixOperand matrix = has("a") ? matrix_a : (has("b") ? matrix_b : matrix_c);
    const int count = registers_for(matrix, types_[0]);
    const std::vector<Operand>& named = fragment(stores ? 1 : 0, count);
    std::vector<Register> registers;
    for (const Operand& each : named)
      registers.push_back(stores ? builder_.source(each, types_[0]) : builder_.destination(each));

    const int rows = matrix == matrix_b ? shape_.k : shape_.m;
    const int columns = matrix == matrix_a ? shape_.k : shape_.n;
    const Op op = stores ? Op::store : Op::load;
    if (matrix != matrix_c && shape_.has_quartered_factors(types_[0])) {
      load_quarters(registers);
      return;
    }
    const int at_once = std::min(count, 4);
    const int each_word = 4 / types_[0].bytes();
    for (int first = 0; first < count; first += at_once) {
      const Register element =
          step(Op::add, step(Op::mul, lane_register, at_once * each_word), first * warp_size * each_word);
      if (matrix == matrix_c && by_columns_[0]) {
        for (int i = 0; i < at_once; ++i)
          move_turned(op, step(Op::add, element, i * each_word), registers[first + i]);
        continue;
      }
      const int line = by_columns_[0] ? rows : columns;
      Instruction access = access_at(op, step(Op::div, element, line), step(Op::rem, element, line));
      access.elements = at_once;
      std::copy_n(&registers[first], at_once, (stores ? access.in : access.out).begin());
      builder_.emit(access);
    }
    if (!stores) repeat_into_spares(registers, count);
  }

  /// Each register has a quarter of the matrix, in which four lanes share a line.
  void load_quarters(const std::vector<Register>& registers) {
    const Register line = step(Op::div, lane_register, 4);
    const Register along = step(Op::mul, step(Op::rem, lane_register, 4), 2);
    for (int i = 0; i < 4; ++i) {
      Instruction access =
          access_at(Op::load, step(Op::add, line, i % 2 * 8), step(Op::add, along, i / 2 * 8));
      access.out[0] = registers[i];
      builder_.emit(access);
    }
    repeat_into_spares(registers, 4);
  }

  /// A fragment of halves has more registers than it needs.
  void repeat_into_spares(const std::vector<Register>& registers, int count) {
    for (int spare = count; spare < std::ssize(registers); ++spare)
      builder_.emit({.op = Op::mov,
                     .type = fragment_word,
                     .out = {registers[spare]},
                     .in = {registers[spare % count]}});
  }

  /// Moves one register of an accumulator that memory holds column after column.
  void move_turned(Op op, Register element, Register value) {
    const int bits = types_[0].bits;
    Register packed = zero_register;
    for (int part = 0; part < 32 / bits; ++part) {
      Instruction access = access_at(op, step(Op::add, step(Op::rem, element, shape_.n), part),
                                     step(Op::div, element, shape_.n));
      access.type = {'b', bits};
      if (op == Op::store) access.in[0] = step(Op::shr, value, part * bits);
      if (op == Op::load) access.out[0] = builder_.fresh(false);
      builder_.emit(access);
      if (op == Op::load)
        packed =
            builder_.compute(Op::bit_or, fragment_word, {packed, step(Op::shl, access.out[0], part * bits)});
    }
    if (op == Op::load) builder_.emit({.op = Op::mov, .type = fragment_word, .out = {value}, .in = {packed}});
  }

  void exchange(Op op, MatrixOperand matrix, Type type, std::size_t operand) {
    const int count = registers_for(matrix, type);
    const std::vector<Operand>& named = fragment(operand, count);
    for (int first = 0; first < count; first += 4) {
      Instruction part{.op = op,
                       .flags = matrix,
                       .elements = std::min(count, 4),
                       .offset = std::uint64_t{4} * warp_size * first};
      for (int i = 0; i < part.elements; ++i) {
        if (op == Op::matrix_in) part.in[i] = builder_.source(named[first + i], type);
        if (op == Op::matrix_out) part.out[i] = builder_.destination(named[first + i]);
      }
      builder_.emit(part);
    }
  }

  void multiply() {
    if (by_columns_.size() != 2 || (types_.size() != 2 && types_.size() != 4)) refuse();
    shape_.a_by_columns = by_columns_[0];
    shape_.b_by_columns = by_columns_[1];
    shape_.result = types_.front();
    shape_.factors = types_.size() == 2 ? Type{'f', 16} : types_[1];
    shape_.addend = types_.back();
    exchange(Op::matrix_in, matrix_a, shape_.factors, 1);
    exchange(Op::matrix_in, matrix_b, shape_.factors, 2);
    exchange(Op::matrix_in, matrix_c, shape_.addend, 3);
    builder_.emit({.op = Op::matrix_product, .target = static_cast<int>(builder_.program.products.size())});
    builder_.program.products.push_back(shape_);
    exchange(Op::matrix_out, matrix_c, shape_.result, 0);
  }

  Builder& builder_;
  const Statement& statement_;
  std::vector<std::string> words_;
  MatrixProduct shape_;
  std::vector<bool> by_columns_;
  std::vector<Type> types_;
};

}  // namespace

void decode_matrix_instruction(Builder& builder, const Statement& statement) {
  Wmma(builder, statement).decode();
}

}  // namespace warpglass::ptx
