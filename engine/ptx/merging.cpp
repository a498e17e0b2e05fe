// ptxas turns neighbouring accesses to shared memory into one wide access, where it can prove their
// alignment. The hardware counts that one, so the trace must too.
#include <algorithm>
#include <set>

#include "ptx/analyses.hpp"

namespace warpglass::ptx {
namespace {

constexpr int widest = 16;
constexpr int most_zeros = 4;
constexpr int most_passes = 64;

using Constants = std::vector<std::optional<std::uint64_t>>;

int zeros_of_result(const Instruction& instruction, const std::vector<int>& zeros,
                    const Constants& constants) {
  if (instruction.type.kind == 'f' || instruction.saturate) return 0;
  const int a = zeros[instruction.in[0]];
  const int b = zeros[instruction.in[1]];
  switch (instruction.op) {
    case Op::mov:
      return a;
    case Op::convert:
      return instruction.from.kind == 'f' ? 0 : a;
    case Op::add:
    case Op::sub:
    case Op::bit_or:
    case Op::bit_xor:
    case Op::select:
      return std::min(a, b);
    case Op::bit_and:
      return std::max(a, b);
    case Op::mul:
    case Op::mul_wide:
      return a + b;
    case Op::mad:
    case Op::mad_wide:
      return std::min(a + b, zeros[instruction.in[2]]);
    case Op::shl:
      return a + static_cast<int>(constants[instruction.in[1]].value_or(0) & 63);
    default:
      return 0;
  }
}

/// How many low bits of each register are always zero. It assumes the best, and lowers that until every
/// instruction agrees, which sees through loops.
std::vector<int> low_zeros(const Program& program, const Constants& constants) {
  std::vector<int> zeros(program.registers.size(), most_zeros);
  std::fill(zeros.begin() + 1, zeros.begin() + fixed_registers, 0);
  for (const auto& [bits, holder] : program.constants)
    zeros[holder] = std::min(most_zeros, std::countr_zero(bits));
  for (int pass = 0; pass < most_passes; ++pass) {
    bool changed = false;
    for (const Instruction& instruction : program.code) {
      const int found = zeros_of_result(instruction, zeros, constants);
      for (const Register out : instruction.out) {
        if (out == zero_register || found >= zeros[out]) continue;
        zeros[out] = found;
        changed = true;
      }
    }
    if (!changed) return zeros;
  }
  return std::vector<int>(program.registers.size());
}

/// Gathers the accesses of a straight run of code that may be reordered, and merges those that fit.
class Merger {
 public:
  explicit Merger(std::vector<int> zeros) : zeros_(std::move(zeros)) {}

  void add(Instruction& access) {
    // A load cannot pass a store, nor a store one that may overlap it.
    if (access.op != op_ || (op_ == Op::store && !by_base_.contains(access.base))) finish();
    op_ = access.op;
    by_base_[access.base].push_back(&access);
  }

  void finish(Register base) {
    const auto found = by_base_.find(base);
    if (found == by_base_.end()) return;
    for (int width = std::min(widest, 1 << zeros_[base]); width >= 4; width /= 2) merge(found->second, width);
    by_base_.erase(found);
  }

  void finish() {
    while (!by_base_.empty()) finish(by_base_.begin()->first);
  }

 private:
  void merge(const std::vector<Instruction*>& accesses, int width) const {
    std::map<std::uint64_t, std::vector<Instruction*>> by_start;
    for (Instruction* access : accesses) {
      // Bytes never merge, and 16-bit values only as a pair of stores.
      const bool fits = access->width() >= 4 || (access->width() == 2 && op_ == Op::store && width == 4);
      if (fits && access->merged == Merged::no && access->width() < width &&
          access->offset % access->width() == 0)
        by_start[access->offset % middle_of_array_region / width].push_back(access);
    }
    for (const auto& [start, parts] : by_start) {
      unsigned bytes = 0;
      for (const Instruction* part : parts) bytes |= ((1U << part->width()) - 1) << part->offset % width;
      // A load of four words may fetch one that nobody wants.
      if (std::popcount(bytes) < (op_ == Op::load && width == widest ? 12 : width)) continue;
      for (Instruction* part : parts) part->merged = Merged::follows;
      parts.front()->merged = Merged::leads;
      parts.front()->merged_width = width;
    }
  }

  std::vector<int> zeros_;
  Op op_ = Op::load;
  std::map<Register, std::vector<Instruction*>> by_base_;
};

bool orders_memory(Op op) {
  return op == Op::print || op == Op::sleep || op == Op::fence ||
         (ends_straight_code(op) && op != Op::branch);
}

bool is_fence(const Instruction& instruction) {
  if (is_access(instruction.op))
    return instruction.space == Space::shared || instruction.space == Space::generic;
  return instruction.op == Op::branch || orders_memory(instruction.op);
}

/// ptxas also keeps a value from global memory in its register, until something may have changed it.
void drop_repeated_loads(std::vector<Instruction>& code, const std::vector<bool>& entered) {
  std::map<Register, std::set<std::pair<std::uint64_t, int>>> held;
  for (std::size_t i = 0; i < code.size(); ++i) {
    Instruction& instruction = code[i];
    const Op op = instruction.op;
    const bool writes = op == Op::store || op == Op::atomic;
    if (entered[i] || writes || instruction.ordered || orders_memory(op)) held.clear();
    const bool plain = op == Op::load && instruction.space == Space::global && !instruction.ordered &&
                       !instruction.guarded();
    if (plain && !held[instruction.base].emplace(instruction.offset, instruction.width()).second)
      instruction.merged = Merged::follows;
    for (const Register out : instruction.out) held.erase(out);
  }
}

}  // namespace

void merge_accesses(Program& program) {
  Constants constants(program.registers.size());
  for (const auto& [bits, holder] : program.constants) constants[holder] = bits;
  std::vector<bool> entered(program.code.size() + 1);
  for (const Instruction& instruction : program.code) {
    if (instruction.op == Op::branch) entered[instruction.target] = true;
  }
  drop_repeated_loads(program.code, entered);
  Merger merger(low_zeros(program, constants));
  for (std::size_t i = 0; i < program.code.size(); ++i) {
    Instruction& instruction = program.code[i];
    if (entered[i]) merger.finish();
    const bool plain = (instruction.op == Op::load || instruction.op == Op::store) && !instruction.ordered;
    if (plain && instruction.space == Space::shared && !instruction.guarded()) {
      if (const auto address = constants[instruction.base]) {
        instruction.offset += *address;
        instruction.base = zero_register;
      }
      merger.add(instruction);
    } else if (is_fence(instruction)) {
      merger.finish();
    }
    for (const Register out : instruction.out) merger.finish(out);
  }
}

}  // namespace warpglass::ptx
