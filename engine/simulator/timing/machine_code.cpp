#include "simulator/timing/machine_code.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "simulator/timing/expansions.hpp"
#include "simulator/timing/register_facts.hpp"

namespace warpglass::timing {
namespace {

using ptx::Instruction;
using ptx::Op;

// The longest code, in instructions, that ptxas unrolls, and that it predicates where lanes may disagree and
// where they cannot.
constexpr float longest_unrolled = 32;
constexpr float longest_predicated = 7;
constexpr float longest_predicated_uniform = 3;

bool is_logic(Op op) {
  return op == Op::bit_and || op == Op::bit_or || op == Op::bit_xor || op == Op::bit_not;
}
bool is_integer_sum(const Instruction& instruction) {
  return (instruction.op == Op::add || instruction.op == Op::sub) && instruction.type.kind != 'f';
}

class Estimator {
 public:
  explicit Estimator(MachineCode& code) : code_(code), program_(code.program), facts_(code.program) {}

  void run() {
    for (int at = 0; at < std::ssize(program_.code); ++at) {
      const Instruction& instruction = program_.code[at];
      const bool is_counting = instruction.op == Op::atomic && instruction.combine == Op::add &&
                               facts_.constant(instruction.in[0]) == 1U &&
                               facts_.readers(instruction.out[0]).empty();
      code_.instructions.push_back({expand(instruction, operands_of(at)), facts_.is_uniform(instruction.base),
                                    is_counting, is_access(instruction.op) && has_own_address(at)});
    }
    fuse_pairs();
    cost_branches();
    for (const Loop& loop : code_.loops.all) code_.is_unrolled.push_back(unroll(loop));
  }

 private:
  bool changes_in(const Loop& loop, ptx::Register number) const {
    return std::ranges::any_of(facts_.writers(number), [&](int writer) { return loop.contains(writer); });
  }

  bool has_own_address(int at) const {
    const int loop = code_.loops.innermost[at];
    return loop >= 0 && std::ranges::any_of(facts_.writers(program_.code[at].base), [&](int writer) {
             const Instruction& maker = program_.code[writer];
             return code_.loops.all[loop].contains(writer) && maker.op != Op::mov &&
                    !facts_.constant(maker.in[1]);
           });
  }

  Operands operands_of(int at) const {
    const Instruction& instruction = program_.code[at];
    const int loop = code_.loops.innermost[at];
    const auto divides_alike = [&](int earlier) {
      const Instruction& other = program_.code[earlier];
      return earlier < at && (other.op == Op::div || other.op == Op::rem) && other.in[1] == instruction.in[1];
    };
    const bool divides = instruction.op == Op::div || instruction.op == Op::rem;
    return {
        .second = facts_.constant(instruction.in[1]),
        .has_known_divisor =
            divides && ((loop >= 0 && !changes_in(code_.loops.all[loop], instruction.in[1])) ||
                        (facts_.writers(instruction.in[1]).size() == 1 &&
                         std::ranges::any_of(facts_.readers(instruction.in[1]), divides_alike))),
        .has_fixed_address =
            instruction.base == ptx::zero_register || facts_.writers(instruction.base).empty(),
        .is_in_loop = loop >= 0,
        .long_constants = static_cast<int>(std::ranges::count_if(instruction.in, [&](ptx::Register input) {
          return (facts_.constant(input).value_or(0) & 0xFFFFFFFF) != 0;
        }))};
  }

  /// One machine instruction can shift and add, multiply and add, add three values, or combine three by
  /// logic.
  bool fuses_into(const Instruction& first, const Instruction& second) const {
    if (first.type.kind == 'f') return first.op == Op::mul && (second.op == Op::add || second.op == Op::sub);
    if (first.op == Op::shl) return facts_.constant(first.in[1]) && is_integer_sum(second);
    if (first.op == Op::mul_wide || first.op == Op::mul || is_integer_sum(first))
      return is_integer_sum(second);
    return is_logic(first.op) && is_logic(second.op);
  }

  void fuse_pairs() {
    std::vector<bool> has_absorbed(program_.code.size());
    for (int at = 0; at < std::ssize(program_.code); ++at) {
      const Instruction& first = program_.code[at];
      const std::vector<int>& readers = facts_.readers(first.out[0]);
      const auto can_absorb = [&](int reader) {
        return reader > at && !has_absorbed[reader] && fuses_into(first, program_.code[reader]) &&
               code_.loops.innermost[reader] == code_.loops.innermost[at];
      };
      // A wide product is cheap enough to repeat for each array that it indexes.
      const bool is_worthwhile = readers.size() == 1 || (!readers.empty() && first.op == Op::mul_wide);
      if (has_absorbed[at] || !is_worthwhile || facts_.writers(first.out[0]).size() != 1 ||
          !std::ranges::all_of(readers, can_absorb))
        continue;
      for (const int reader : readers) {
        has_absorbed[reader] = true;
        Expansion& fused = code_.instructions[reader];
        if (!is_integer_sum(first)) fused = code_.instructions[at];
      }
      static_cast<Expansion&>(code_.instructions[at]) = {};
    }
  }

  float length(int first, int end) const {
    float sum = 0;
    for (int at = first; at < end; ++at) sum += code_.instructions[at].instructions;
    return sum;
  }

  bool is_straight(int first, int end) const {
    for (int at = first; at < end; ++at) {
      // The instruction that counts lanes in shared memory takes no predicate.
      const bool counts =
          code_.instructions[at].counts_lanes && program_.code[at].space == ptx::Space::shared;
      if (ends_straight_code(program_.code[at].op) || code_.instructions[at].has_branch || counts ||
          entries_[at] > 0)
        return false;
    }
    return true;
  }

  void cost_branches() {
    entries_.resize(program_.code.size() + 1);
    for (const Instruction& instruction : program_.code) {
      if (instruction.op == Op::branch) ++entries_[instruction.target];
    }
    for (int at = 0; at < std::ssize(program_.code); ++at) {
      const Instruction& branch = program_.code[at];
      if (branch.op != Op::branch || branch.target >= std::ssize(program_.code)) continue;
      MachineInstruction& made = code_.instructions[at];
      const bool uniform = facts_.is_uniform(branch.guard);
      const bool skips =
          branch.guarded() && branch.target > at && program_.code[branch.target].op != Op::exit;
      made.is_predicated =
          skips &&
          length(at + 1, branch.target) <= (uniform ? longest_predicated_uniform : longest_predicated) &&
          is_straight(at + 1, branch.target);
      // ptxas lays the code out so that one side of a branch needs no jump.
      const bool falls_through =
          !branch.guarded() && (branch.target == at + 1 ||
                                (at > 0 && entries_[at] == 0 && program_.code[at - 1].op == Op::branch));
      if (made.is_predicated || falls_through) made.instructions = 0;
      for (int inside = at + 1; made.is_predicated && inside < branch.target; ++inside)
        code_.instructions[inside].is_guarded = true;
      if (!made.is_predicated) code_.instructions[branch.target].starts_region = true;
      // Lanes that may diverge must also be told where to meet again, and wait there.
      const int loop = code_.loops.innermost[at];
      if (skips && !uniform && !made.is_predicated &&
          (loop < 0 || code_.loops.all[loop].contains(branch.target)))
        made.instructions += 2;
    }
  }

  /// Whether it adds a constant to a register that the loop hands from turn to turn.
  bool counts_turns(const Loop& loop, int at) const {
    const Instruction& instruction = program_.code[at];
    return is_integer_sum(instruction) && facts_.constant(instruction.in[1]) &&
           std::ranges::count(loop.carried, instruction.in[0]) > 0;
  }

  /// Only a loop whose turns can be counted beforehand is unrolled.
  bool unroll(const Loop& loop) {
    const auto is_inside = [&](int at) { return loop.contains(at); };
    if (loop.has_other_exits || loop.exit_tests.size() != 1 ||
        std::ranges::any_of(program_.kept_rolled, is_inside))
      return false;
    float body = 0;
    int branches = 0;
    std::vector<int> steering = loop.exit_tests;
    for (const int at : loop.members) {
      const Instruction& instruction = program_.code[at];
      const MachineInstruction& made = code_.instructions[at];
      if (made.has_branch || (ends_straight_code(instruction.op) && instruction.op != Op::branch))
        return false;
      body += made.instructions;
      if (instruction.op == Op::branch && instruction.guarded() && !made.is_predicated) ++branches;
      if (counts_turns(loop, at) || (instruction.op == Op::branch && !made.is_predicated))
        steering.push_back(at);
    }
    const Instruction& test = program_.code[loop.exit_tests.front()];
    const auto is_counter = [&](ptx::Register number) {
      return std::ranges::any_of(facts_.writers(number), [&](int writer) {
        return loop.contains(writer) && counts_turns(loop, writer);
      });
    };
    const auto is_sum_with_counter = [&](ptx::Register number) {
      return std::ranges::any_of(facts_.writers(number), [&](int writer) {
        const Instruction& sum = program_.code[writer];
        return is_integer_sum(sum) && (is_counter(sum.in[0]) || is_counter(sum.in[1]));
      });
    };
    if (body > longest_unrolled || branches != 1 ||
        !(is_counter(test.in[0]) || is_counter(test.in[1]) || is_sum_with_counter(test.in[0])))
      return false;
    for (const int at : steering) code_.instructions[at].steers_loop = true;
    return true;
  }

  MachineCode& code_;
  const ptx::Program& program_;
  RegisterFacts facts_;
  std::vector<int> entries_;  ///< for each instruction, the branches that lead to it
};

/// The most values that are live at once, and a few for addresses and loads in flight.
int estimate_registers(const MachineCode& code, Count block_threads) {
  const ptx::Program& program = code.program;
  std::vector<int> changes(program.code.size() + 1);
  for (ptx::Register number = ptx::fixed_registers; number < std::ssize(program.registers); ++number) {
    const ptx::RegisterUse& use = program.registers[number];
    if (use.first < 0) continue;
    const Instruction& maker = program.code[use.first];
    const bool is_made = std::ranges::count(maker.out, number) > 0;
    if (!is_made || maker.op == Op::compare || maker.type.kind == 'p' || maker.space == ptx::Space::parameter)
      continue;
    int last = use.last;
    for (int loop = code.loops.innermost[use.last]; loop >= 0 && !code.loops.all[loop].contains(use.first);
         loop = code.loops.all[loop].parent)
      last = std::max(last, code.loops.all[loop].members.back());
    changes[use.first] += use.is_wide ? 2 : 1;
    changes[last] -= use.is_wide ? 2 : 1;
  }
  std::partial_sum(changes.begin(), changes.end(), changes.begin());
  const int live = std::ranges::max(changes);
  // ptxas tries hard to stay within 32, which lets an SM hold all its warps.
  const int wanted = live < 36 ? std::min(live + 12, 32) : live;
  return std::clamp<int>(
      wanted, 16, std::min<int>(255, static_cast<int>(65536 / std::bit_ceil<std::uint64_t>(block_threads))));
}

}  // namespace

MachineCode::MachineCode(const ptx::Program& from, int known_registers, Count block_threads)
    : program(from), loops(from), registers(known_registers) {
  Estimator(*this).run();
  if (registers == 0) registers = estimate_registers(*this, block_threads);
}

}  // namespace warpglass::timing
