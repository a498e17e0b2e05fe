#include "simulator/timing/register_facts.hpp"

#include <utility>

namespace warpglass::timing {

RegisterFacts::RegisterFacts(const ptx::Program& program) : registers_(program.registers.size()) {
  registers_[ptx::zero_register].constant = 0;
  for (const auto& [bits, holder] : program.constants) registers_[holder].constant = bits;
  for (int at = 0; at < std::ssize(program.code); ++at) {
    for (const ptx::Register read : program.code[at].reads()) {
      std::vector<int>& readers = registers_[read].readers;
      if (read > ptx::discard_register && (readers.empty() || readers.back() != at)) readers.push_back(at);
    }
    for (const ptx::Register out : program.code[at].out) {
      if (out > ptx::discard_register) registers_[out].writers.push_back(at);
    }
  }
  // PTX often moves a constant into a register, and then uses that.
  for (const ptx::Instruction& instruction : program.code) {
    Facts& made = registers_[instruction.out[0]];
    if (instruction.op == ptx::Op::mov && made.writers.size() == 1)
      made.constant = registers_[instruction.in[0]].constant;
  }
  spread_differences(program);
}

/// Lanes differ in their thread's index, in what atomics and shuffles give them, and in all that comes of
/// those.
void RegisterFacts::spread_differences(const ptx::Program& program) {
  std::vector<ptx::Register> pending;
  const auto differs = [&](ptx::Register number) {
    if (number > ptx::discard_register && std::exchange(registers_[number].is_uniform, false))
      pending.push_back(number);
  };
  for (ptx::Register number = ptx::thread_register; number < ptx::block_register; ++number) differs(number);
  for (ptx::Register number = ptx::lane_register; number < ptx::warp_register; ++number) differs(number);
  for (const ptx::Instruction& instruction : program.code) {
    if (instruction.op == ptx::Op::atomic || is_shuffle(instruction.op) ||
        instruction.space == ptx::Space::local)
      differs(instruction.out[0]);
  }
  while (!pending.empty()) {
    const ptx::Register number = pending.back();
    pending.pop_back();
    for (const int reader : registers_[number].readers) {
      for (const ptx::Register out : program.code[reader].out) differs(out);
    }
  }
}

}  // namespace warpglass::timing
