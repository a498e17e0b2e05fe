#pragma once

#include "ptx/program.hpp"

namespace warpglass::ptx {

/// A Program under construction, with the names that are in scope.
class Builder {
 public:
  explicit Builder(const Module& source) : module_(source) {}

  struct Symbol {
    Variable variable;
    std::optional<std::uint64_t> address;  ///< given at first use, so that unused variables take no room
    std::map<std::string, Register> registers;
  };
  using Scope = std::map<std::string, Symbol>;

  Program program;
  std::vector<Scope> scopes;  ///< of the function being decoded, the innermost last

  /// What is emitted or refused from now on belongs to this statement.
  void begin(const Statement& statement, int line, bool has_own_line = true);
  void declare(const Variable& variable, std::optional<std::uint64_t> address = {});

  /// Adds an instruction, under the statement's guard.
  void emit(Instruction instruction);
  /// Emits one step of a compound instruction, and gives the register that holds its result.
  Register compute(Op op, Type type, std::array<Register, 4> in, unsigned flags = 0);
  Register fresh(bool is_wide = true);
  Register constant(std::uint64_t bits);
  std::optional<Register> find_register(const std::string& name);
  Register source(const Operand& operand, Type type);
  Register destination(const Operand& operand);
  void set_address(Instruction& instruction, const Operand& operand);
  /// Of a parameter, or of a variable in shared or local memory.
  std::uint64_t address_of(const std::string& name);
  /// Numbers the bytes from `start` on as an array of their own, and gives their address.
  std::uint32_t add_array(Space space, OnChipArray array);
  /// Places the dynamic shared memory after the static, once the size of that is known.
  void finish();

  /// `what` is a pattern, which may have a gap for `name`.
  [[noreturn]] void unsupported(std::string_view what, std::string_view name = {}) const;
  [[noreturn]] void malformed(std::string_view why) const;

 private:
  Symbol* find(const std::string& name);
  Register dynamic_shared(const Symbol& symbol);
  std::uint64_t place(Symbol& symbol);
  Register global_variable(Symbol& symbol);

  const Module& module_;
  Scope module_scope_;
  Instruction common_;
  std::string opcode_;
  int ptx_line_ = 0;
  Register dynamic_start_ = zero_register;
  std::string dynamic_name_;
  Count dynamic_alignment_ = 1;
};

/// Emits any instruction but those that name labels or functions.
void decode_instruction(Builder& builder, const Statement& statement);

/// The same, for one with a type of `f16` or `bf16`, or a pair of those.
void decode_half_instruction(Builder& builder, const Statement& statement);

/// The same, for `wmma`.
void decode_matrix_instruction(Builder& builder, const Statement& statement);

/// Emits an instruction that is only shorthand for others, or a hint. Returns false if it is neither.
bool decode_shorthand(Builder& builder, const Statement& statement);

}  // namespace warpglass::ptx
