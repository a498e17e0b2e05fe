#pragma once

#include "model/message.hpp"

namespace warpglass::simulator {

struct Finding {
  /// `out-of-bounds`, `misaligned`, `race`, `uninitialized`, `shuffle`, `barrier`, `step-limit`, `trap` or
  /// `use-after-free`.
  std::string kind;
  int line = 0;
  Dim3 block;
  Dim3 thread;
  Message message;
  Count element_bytes = 0;  ///< of the buffer that is overrun, if it holds records; otherwise 0
  bool guessed = false;     ///< it was found under values that we guessed, so the kernel may be right
};

/// `16`, `(3, 1)` or `(3, 1, 2)`.
std::string spell(Dim3 at);

/// `Line 4, thread 16 of block 78 reads element 10,000 of x, a buffer of 10,000.`
Message describe(const Finding& finding);

/// Adds each finding whose line has none of its kind yet.
void add_new(std::vector<Finding>& known, const std::vector<Finding>& more);

}  // namespace warpglass::simulator
