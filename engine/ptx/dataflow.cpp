// Where a kernel's values come from and go to.
#include <algorithm>
#include <bit>
#include <utility>

#include "ptx/analyses.hpp"

namespace warpglass::ptx {
namespace {

void find_lifetimes(Program& program, const std::vector<bool>& starts) {
  int piece_start = 0;
  for (int i = 0; i < std::ssize(program.code); ++i) {
    const Instruction& instruction = program.code[i];
    if (starts[i]) piece_start = i;
    const auto mention = [&](Register number, bool defines) {
      RegisterUse& use = program.registers[number];
      if (use.first < 0) use.is_temporary = defines && number >= fixed_registers;
      if (use.first < 0) use.first = i;
      if (use.first < piece_start) use.is_temporary = false;
      use.last = i;
    };
    for (const Register read : instruction.reads()) mention(read, false);
    for (const Register out : instruction.out) mention(out, !instruction.guarded());
  }
}

/// Walks from the start along every path that does not write the register, and says if one reads it.
bool is_read_unwritten(const std::vector<Instruction>& code, Register number, std::vector<Register>& seen_for,
                       Count& budget) {
  std::vector<int> pending{0};
  while (!pending.empty()) {
    int i = pending.back();
    pending.pop_back();
    for (; i < std::ssize(code) && std::exchange(seen_for[i], number) != number; ++i) {
      const Instruction& instruction = code[i];
      if (--budget < 0 || std::ranges::count(instruction.reads(), number) > 0) return true;
      if (instruction.op == Op::branch) pending.push_back(instruction.target);
      const bool leaves =
          instruction.op == Op::branch || instruction.op == Op::exit || instruction.op == Op::trap;
      if (!instruction.guarded() && (leaves || std::ranges::count(instruction.out, number) > 0)) break;
    }
  }
  return false;
}

void find_undefined_registers(Program& program) {
  std::vector<bool> is_given(program.registers.size());
  for (const auto& [bits, holder] : program.constants) is_given[holder] = true;
  for (const GlobalVariable& variable : program.variables) is_given[variable.address] = true;
  std::vector<Register> seen_for(program.code.size());
  // Past this much work the rest count as undefined. That only makes a huge kernel slower to run.
  Count budget = 20'000'000;
  for (Register number = fixed_registers; number < std::ssize(program.registers); ++number) {
    RegisterUse& use = program.registers[number];
    if (use.first >= 0 && !use.is_temporary && !is_given[number])
      use.may_be_undefined = is_read_unwritten(program.code, number, seen_for, budget);
  }
}

/// Tells which elements of each load are used.
class LoadSorter {
 public:
  explicit LoadSorter(Program& program) : program_(program), readers_(program.registers.size()) {
    for (const Instruction& instruction : program.code) {
      for (const Register read : instruction.reads()) {
        if (read >= fixed_registers) readers_[read].push_back(&instruction);
      }
    }
  }

  void sort() {
    for (Instruction& load : program_.code) {
      for (int element = 0; is_access(load.op) && element < load.elements; ++element) {
        const Register value = load.out[element];
        if (readers_[value].empty()) continue;
        (!load.ordered && only_reaches_selects(value, 4) ? load.speculative : load.certain) |= 1U << element;
      }
    }
  }

 private:
  bool only_reaches_selects(Register value, int depth) const {
    if (depth == 0 || !program_.registers[value].is_temporary || readers_[value].size() > 4) return false;
    return std::ranges::all_of(readers_[value], [&](const Instruction* reader) {
      if (may_discard_input(*reader)) return reader->op != Op::select || reader->in[2] != value;
      return is_arithmetic(reader->op) && only_reaches_selects(reader->out[0], depth - 1);
    });
  }

  Program& program_;
  std::vector<std::vector<const Instruction*>> readers_;
};

void find_stores_of_records(std::vector<Instruction>& code, const std::vector<bool>& starts) {
  constexpr int nearby = 16;
  for (int i = 0; i < std::ssize(code); ++i) {
    for (int j = i + 1; code[i].op == Op::store && j <= i + nearby && !starts[j]; ++j) {
      const bool touch = code[i].offset + code[i].width() == code[j].offset ||
                         code[j].offset + code[j].width() == code[i].offset;
      if (code[j].op == Op::store && code[j].base == code[i].base && touch)
        code[i].stores_part_of_record = code[j].stores_part_of_record = true;
    }
  }
}

/// Follows each pointer from the parameters and variables to the stores. A buffer that no store can reach
/// needs no check for races, and most of a kernel's loads go to such buffers.
class PointerFollower {
 public:
  explicit PointerFollower(Program& program) : program_(program), sources_(program.registers.size()) {
    for (const auto& [bits, holder] : program.constants) {
      if (bits >> region_bits == parameter_window >> region_bits)
        parameter_at_[holder] = bits - parameter_window;
    }
    for (Count i = 0; i < std::ssize(program.variables); ++i)
      sources_[program.variables[i].address] = source(StoreTarget::Kind::variable, i);
  }

  void follow() {
    int passes_left = 64;
    while (spread()) {
      if (--passes_left == 0) std::ranges::fill(sources_, anywhere);
      if (passes_left == 0) break;
    }
    for (const Instruction& store : program_.code) {
      const bool may_be_global = store.space == Space::global || store.space == Space::generic;
      if ((store.op != Op::store && store.op != Op::atomic) || !may_be_global) continue;
      for (Sources rest = sources_[store.base]; rest != 0; rest &= rest - 1) {
        int& narrowest = targets_[std::countr_zero(rest)].narrowest;
        narrowest = narrowest == 0 ? store.width() : std::min(narrowest, store.width());
      }
    }
    std::erase_if(targets_, [](const StoreTarget& target) { return target.narrowest == 0; });
    program_.store_targets = targets_;
  }

 private:
  using Sources = std::uint64_t;  ///< a bit for each of targets_
  static constexpr Sources anywhere = 1;

  Sources source(StoreTarget::Kind kind, Count index) {
    std::size_t number = 0;
    while (number < targets_.size() && (targets_[number].kind != kind || targets_[number].index != index))
      ++number;
    if (number == 64) return anywhere;
    if (number == targets_.size()) targets_.push_back({kind, index});
    return Sources{1} << number;
  }

  Sources of_result(const Instruction& instruction, int element) {
    if (instruction.op == Op::compare) return 0;
    if (instruction.op == Op::allocate) return anywhere;
    if (!is_access(instruction.op)) {
      Sources all = 0;
      for (const Register in : instruction.in) all |= sources_[in];
      return all;
    }
    if (instruction.type.bits != 64 || instruction.type.kind == 'f') return 0;
    const auto parameter = parameter_at_.find(instruction.base);
    if (parameter == parameter_at_.end()) return anywhere;
    return source(StoreTarget::Kind::parameter,
                  static_cast<Count>(parameter->second + instruction.offset) + Count{8} * element);
  }

  bool spread() {
    bool changed = false;
    for (const Instruction& instruction : program_.code) {
      for (int element = 0; element < 4; ++element) {
        if (instruction.out[element] < fixed_registers) continue;
        Sources& known = sources_[instruction.out[element]];
        const Sources more = of_result(instruction, element) & ~known;
        known |= more;
        changed = changed || more != 0;
      }
    }
    return changed;
  }

  Program& program_;
  std::vector<Sources> sources_;  ///< by register
  std::map<Register, std::uint64_t> parameter_at_;
  std::vector<StoreTarget> targets_{1};
};

}  // namespace

std::vector<bool> straight_code_starts(const std::vector<Instruction>& code) {
  std::vector<bool> starts(code.size() + 1);
  starts.front() = starts.back() = true;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (ends_straight_code(code[i].op)) starts[i + 1] = true;
    if (code[i].op == Op::branch) starts[code[i].target] = starts[code[i].rejoin] = true;
  }
  return starts;
}

void follow_data(Program& program) {
  const std::vector<bool> starts = straight_code_starts(program.code);
  find_lifetimes(program, starts);
  find_undefined_registers(program);
  LoadSorter(program).sort();
  find_stores_of_records(program.code, starts);
  PointerFollower(program).follow();
}

}  // namespace warpglass::ptx
