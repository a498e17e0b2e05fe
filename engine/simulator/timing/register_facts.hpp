#pragma once

#include <optional>
#include <vector>

#include "ptx/program.hpp"

namespace warpglass::timing {

/// What a compiler can tell of a kernel's registers without running it.
class RegisterFacts {
 public:
  explicit RegisterFacts(const ptx::Program& program);

  /// These two return instructions, in order.
  const std::vector<int>& writers(ptx::Register number) const { return registers_[number].writers; }
  const std::vector<int>& readers(ptx::Register number) const { return registers_[number].readers; }
  std::optional<std::uint64_t> constant(ptx::Register number) const { return registers_[number].constant; }
  /// Whether all the lanes of a warp have the same value in it.
  bool is_uniform(ptx::Register number) const { return registers_[number].is_uniform; }

 private:
  struct Facts {
    std::vector<int> writers;
    std::vector<int> readers;
    std::optional<std::uint64_t> constant;
    bool is_uniform = true;
  };

  void spread_differences(const ptx::Program& program);

  std::vector<Facts> registers_;
};

}  // namespace warpglass::timing
