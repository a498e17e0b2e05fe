#include <algorithm>

#include "ptx/analyses.hpp"

namespace warpglass::ptx {
namespace {

/// How far to look from an access for the instructions that belong to it.
constexpr int nearby = 200;

bool mentions(const auto& registers, Register wanted) {
  return wanted >= fixed_registers && std::ranges::count(registers, wanted) > 0;
}

/// The line of the first instruction that uses a load's value, however indirectly.
std::optional<int> line_of_user(const std::vector<Instruction>& code, int load) {
  std::vector<Register> values(code[load].out.begin(), code[load].out.end());
  for (int i = load + 1; i < std::min<int>(std::ssize(code), load + nearby); ++i) {
    if (std::ranges::none_of(code[i].reads(), [&](Register read) { return mentions(values, read); }))
      continue;
    if (code[i].has_own_line) return code[i].line;
    values.push_back(code[i].out[0]);
  }
  return std::nullopt;
}

const Instruction* writer_of(const std::vector<Instruction>& code, int before, Register value) {
  for (int i = before - 1; i >= std::max(0, before - nearby); --i) {
    if (mentions(code[i].out, value)) return &code[i];
  }
  return nullptr;
}

/// The select that a value comes from, through instructions that the compiler has merged from both sides of
/// an `if`.
const Instruction* select_behind(const std::vector<Instruction>& code, int before, Register value,
                                 int depth = 0) {
  const Instruction* writer = writer_of(code, before, value);
  if (writer == nullptr || writer->op == Op::select) return writer;
  if (writer->has_own_line || !is_arithmetic(writer->op) || depth == 4) return nullptr;
  for (const Register input : writer->in) {
    if (const Instruction* select = select_behind(code, before, input, depth + 1)) return select;
  }
  return nullptr;
}

LineChoice choice_of_address(const std::vector<Instruction>& code, int access) {
  const Instruction* select = select_behind(code, access, code[access].base);
  if (select == nullptr) return {};
  const bool is_merged = !mentions(select->out, code[access].base);
  std::array<int, 2> lines{};
  for (int side = 0; side < 2; ++side) {
    const Instruction* made = writer_of(code, access, select->in[side]);
    const bool has_line = made != nullptr && made->has_own_line;
    if (!is_merged && (!has_line || made->op != Op::add || code[access].offset != 0)) return {};
    lines[side] = std::max(has_line ? made->line : 0, is_merged ? select->line : 0);
  }
  return {select->in[2], lines[0], lines[1]};
}

}  // namespace

void recover_lines(Program& program) {
  std::vector<Instruction>& code = program.code;
  for (int i = 0; i < std::ssize(code); ++i) {
    Instruction& access = code[i];
    if (!is_access(access.op) || access.space == Space::parameter) continue;
    access.line_choice = choice_of_address(code, i);
    if (access.has_own_line) continue;
    if (access.op == Op::load) {
      access.line = line_of_user(code, i).value_or(access.line);
    } else if (const Instruction* value = writer_of(code, i, access.in[0]); value && value->has_own_line) {
      access.line = value->line;
    }
  }
}

}  // namespace warpglass::ptx
