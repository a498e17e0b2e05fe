#include "simulator/code.hpp"

#include <cstring>
#include <set>

#include "simulator/arithmetic.hpp"

namespace warpglass::simulator {

Code::Code(const Program& program, std::string_view parameters, const std::vector<std::uint64_t>& variables)
    : program_(program), slots_(program.registers.size()) {
  for (Register number = ptx::carry_register; number < ptx::fixed_registers; ++number)
    slots_[number].low = slot_count_++;
  slots_to_clear_.push_back(slots_[ptx::carry_register].low);
  std::map<Register, std::uint64_t> known;
  for (const auto& [bits, holder] : program.constants) known[holder] = bits;
  for (std::size_t i = 0; i < variables.size(); ++i) known[program.variables[i].address] = variables[i];
  for (Register number = ptx::fixed_registers; number < std::ssize(slots_); ++number) {
    const ptx::RegisterUse& use = program.registers[number];
    if (known.contains(number)) {
      slots_[number] = constant(known[number]);
    } else if (use.first >= 0 && !use.is_temporary) {
      slots_[number] = allocate(use);
      if (use.may_be_undefined)
        slots_to_clear_.insert(slots_to_clear_.end(), {slots_[number].low, slots_[number].high});
    }
  }

  std::vector<bool> meets(program.code.size() + 1);
  for (const Instruction& instruction : program.code) {
    if (instruction.op == Op::branch) meets[instruction.rejoin] = true;
  }
  for (const Instruction& instruction : program.code) {
    const int index = static_cast<int>(steps_.size());
    add(instruction, index);
    BoundInstruction& step = steps_.back();
    if (is_arithmetic(instruction.op)) step.compute = handler_for(step);
    if (instruction.op == Op::load && instruction.space == Space::parameter &&
        known.contains(instruction.base))
      fold_parameter(step, known[instruction.base] + instruction.offset - ptx::parameter_window, parameters);
    step.is_plain = step.compute != nullptr && !instruction.guarded() && !meets[index];
  }
}

Slot Code::constant(std::uint64_t bits) {
  const auto slot_with = [this](std::uint64_t half) {
    const auto [entry, is_new] = constants_.try_emplace(static_cast<std::uint32_t>(half), slot_count_);
    if (is_new) ++slot_count_;
    return entry->second;
  };
  return {slot_with(bits), slot_with(bits >> 32)};
}

Slot Code::allocate(const ptx::RegisterUse& use) {
  const auto take = [this] {
    if (free_slots_.empty()) return slot_count_++;
    const std::uint32_t slot = free_slots_.back();
    free_slots_.pop_back();
    return slot;
  };
  return {take(), use.is_wide ? take() : zero_slot};
}

/// PTX never reuses a register. Temporaries share slots here, so that a warp's registers stay in the CPU's
/// cache.
void Code::add(const Instruction& instruction, int index) {
  BoundInstruction& step = steps_.emplace_back();
  step.instruction = &instruction;
  for (int i = 0; i < 4; ++i) {
    const Register out = instruction.out[i];
    const ptx::RegisterUse& use = program_.registers[out];
    if (use.is_temporary && slots_[out].low == zero_slot) slots_[out] = allocate(use);
    const auto writable = [](std::uint32_t slot) { return slot == zero_slot ? discard_slot : slot; };
    step.out[i] = {writable(slots_[out].low), writable(slots_[out].high)};
    step.in[i] = slots_[instruction.in[i]];
  }
  step.base = slots_[instruction.base];
  step.guard = slots_[instruction.guard].low;

  std::set<Register> mentioned(instruction.out.begin(), instruction.out.end());
  for (const Register number : instruction.reads()) mentioned.insert(number);
  for (const Register number : mentioned) {
    const ptx::RegisterUse& use = program_.registers[number];
    if (!use.is_temporary || use.last != index) continue;
    free_slots_.push_back(slots_[number].low);
    if (use.is_wide) free_slots_.push_back(slots_[number].high);
  }
}

/// A kernel's parameters are known by now, so loading one is copying a constant.
void Code::fold_parameter(BoundInstruction& step, std::uint64_t offset, std::string_view parameters) {
  const Type type = step.instruction->type;
  if (step.instruction->elements != 1 || offset >= parameters.size() ||
      offset + type.bytes() > parameters.size())
    return;
  std::uint64_t bits = 0;
  std::memcpy(&bits, &parameters[offset], type.bytes());
  step.in[0] = constant(type.extend(bits));
  step.compute = copy_handler(step);
}

std::vector<Words> Code::new_registers() const {
  std::vector<Words> registers(slot_count_);
  for (const auto& [value, slot] : constants_) registers[slot].fill(value);
  return registers;
}

}  // namespace warpglass::simulator
