#pragma once

#include <vector>

#include "ptx/program.hpp"

namespace warpglass::timing {

/// A loop of a kernel's code. Every turn of it begins at `header`.
struct Loop {
  int header = 0;
  int parent = -1;                     ///< the loop around it
  std::vector<int> members;            ///< its instructions in order, with those of the loops inside it
  std::vector<int> exit_tests;         ///< the comparisons that decide whether it ends
  bool has_other_exits = false;        ///< it may also end on something that is no comparison of integers
  std::vector<ptx::Register> carried;  ///< the integer registers that one turn may hand to the next

  bool contains(int instruction) const;
};

struct Loops {
  explicit Loops(const ptx::Program& program);

  std::vector<Loop> all;       ///< each after the loop around it
  std::vector<int> innermost;  ///< for each instruction; -1 outside every loop
};

}  // namespace warpglass::timing
