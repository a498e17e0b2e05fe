#pragma once

#include <optional>

#include "measure/array.hpp"
#include "model/message.hpp"

namespace warpglass {

/// As a float or a double, bytes of this are a NaN.
inline constexpr int poison_byte = 0xFF;

/// Writes the array's starting contents: its inputs, or else poison.
void initialize(const Array& array, void* data, int threads);

struct Verification {
  std::optional<Message> mismatch;  ///< names the first bad index and both values
  double error_squared = 0;         ///< these two are summed in double, whatever the element
  double reference_squared = 0;
};

/// Holds an output against what it should be. A NaN never passes.
Verification compare_output(const Array& array, const void* data, int threads);

/// Complains unless the `guard_bytes` on each side of the array are still poison.
std::optional<Message> check_guards(const Array& array, const void* data, Count guard_bytes);

}  // namespace warpglass
