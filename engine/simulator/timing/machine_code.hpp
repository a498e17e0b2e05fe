// A GPU does not run PTX: ptxas first turns it into machine code. This estimates that code from the PTX
// alone, by what ptxas is known to do. It drops copies, fuses pairs, expands divisions, unrolls short loops
// and replaces short branches by predicates.
#pragma once

#include <vector>

#include "simulator/timing/loops.hpp"

namespace warpglass::timing {

/// The machine instructions that one PTX instruction becomes.
struct Expansion {
  float instructions = 0;  ///< 0 if it is fused with another, or needs none
  // How many of those go through each pipe. An integer addition may take either of the first two.
  float logic = 0;
  float multiply = 0;
  float float32 = 0;
  float float64 = 0;
  float special = 0;
  float tensor = 0;  ///< products of two 16 by 16 fragments of halves
  // How many of those wait for each other.
  float plain_steps = 0;
  float double_steps = 0;
  float special_steps = 0;
  bool has_branch = false;  ///< to a slow path for rare values, so that nothing moves across it
};

struct MachineInstruction : Expansion {
  bool has_uniform_address = false;  ///< the compiler knows that all lanes have the same
  bool counts_lanes = false;  ///< an atomic addition of 1, for which lanes at one address are counted at once
  bool has_own_address = false;  ///< it is in a loop, and its address is not a fixed way from the last turn's
  bool starts_region = false;    ///< a branch leads here
  bool is_predicated = false;    ///< a branch that is gone: every warp issues what it would have skipped
  bool steers_loop = false;  ///< in an unrolled loop, it counts or tests, and so runs once in several turns
  bool is_guarded = false;   ///< it is one of those that such a branch would have skipped
};

struct MachineCode {
  /// The turns that ptxas puts into one, where it unrolls.
  static constexpr int unrolling = 4;

  /// With `known_registers` of 0, it estimates them.
  MachineCode(const ptx::Program& from, int known_registers, Count block_threads);

  const ptx::Program& program;
  Loops loops;
  std::vector<MachineInstruction> instructions;  ///< one for each of the program's
  std::vector<bool> is_unrolled;                 ///< for each loop
  int registers;                                 ///< of each thread
};

}  // namespace warpglass::timing
