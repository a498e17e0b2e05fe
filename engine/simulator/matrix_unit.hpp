#pragma once

#include <array>

#include "simulator/code.hpp"

namespace warpglass::simulator {

/// The tensor cores. Nothing comes between one warp's fragments going in and its result coming out, so a
/// block's warps can share one.
class MatrixUnit {
 public:
  /// Runs one of the matrix instructions, for all of a warp's lanes.
  void run(const BoundInstruction& step, Words* registers, const Program& program);

 private:
  void multiply(const ptx::MatrixProduct& product);

  static constexpr std::size_t most_elements = 512;

  /// By ptx::MatrixOperand.
  std::array<std::array<std::byte, 4 * most_elements>, 3> matrices_{};
};

}  // namespace warpglass::simulator
