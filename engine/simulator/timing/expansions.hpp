#pragma once

#include <optional>

#include "simulator/timing/machine_code.hpp"

namespace warpglass::timing {

/// What the compiler knows of an instruction's operands.
struct Operands {
  std::optional<std::uint64_t> second;  ///< its second input, if that is a constant
  bool has_known_divisor = false;       ///< whose reciprocal has been worked out already
  bool has_fixed_address = false;
  bool is_in_loop = false;
  int long_constants = 0;  ///< inputs that are constants of more than 32 significant bits
};

/// Returns what one PTX instruction becomes, before any is fused with another.
Expansion expand(const ptx::Instruction& instruction, const Operands& operands);

}  // namespace warpglass::timing
