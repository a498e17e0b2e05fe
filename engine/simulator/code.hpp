#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "simulator/lanes.hpp"

namespace warpglass::simulator {

/// Where a register's two halves lie among a warp's Words. The high half of a 32-bit register reads as zeros,
/// and what is written to it is thrown away.
struct Slot {
  std::uint32_t low = 0;
  std::uint32_t high = 0;
};

inline constexpr std::uint32_t zero_slot = 0;
inline constexpr std::uint32_t discard_slot = 1;

inline std::uint64_t read(const Words* registers, Slot slot, int lane) {
  return registers[slot.low][lane] | std::uint64_t{registers[slot.high][lane]} << 32;
}

inline void write(Words* registers, Slot slot, int lane, std::uint64_t value) {
  registers[slot.low][lane] = static_cast<std::uint32_t>(value);
  registers[slot.high][lane] = static_cast<std::uint32_t>(value >> 32);
}

/// An instruction with everything looked up that can be before it runs.
struct BoundInstruction;
using Handler = void (*)(const BoundInstruction&, Words* registers, Mask active);

struct BoundInstruction {
  Handler compute = nullptr;  ///< null unless it touches only registers
  bool is_plain = false;      ///< it has a handler and no guard, and no lanes meet at it
  std::array<Slot, 4> in;
  std::array<Slot, 4> out;
  Slot base;
  std::uint32_t guard = zero_slot;
  const Instruction* instruction = nullptr;
};

/// A program made ready for one launch. Every warp of it has the same layout of registers.
class Code {
 public:
  /// `variables` has the address of each of the program's.
  Code(const Program& program, std::string_view parameters, const std::vector<std::uint64_t>& variables);

  const Program& program() const { return program_; }
  const std::vector<BoundInstruction>& steps() const { return steps_; }
  Slot slot_of(Register number) const { return slots_[number]; }

  /// A warp's registers before it starts, with the constants in place.
  std::vector<Words> new_registers() const;

  /// Those that a warp may read before writing them. They start as zeros in every block.
  const std::vector<std::uint32_t>& slots_to_clear() const { return slots_to_clear_; }

 private:
  Slot constant(std::uint64_t bits);
  Slot allocate(const ptx::RegisterUse& use);
  void add(const Instruction& instruction, int index);
  void fold_parameter(BoundInstruction& step, std::uint64_t offset, std::string_view parameters);

  const Program& program_;
  std::vector<BoundInstruction> steps_;
  std::vector<Slot> slots_;  ///< by register
  std::map<std::uint32_t, std::uint32_t> constants_{{0, zero_slot}};
  std::vector<std::uint32_t> slots_to_clear_;
  std::vector<std::uint32_t> free_slots_;
  std::uint32_t slot_count_ = discard_slot + 1;
};

}  // namespace warpglass::simulator
