#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace warpglass::simulator {

/// Reads up to 8 bytes at a generic address, as one thread sees them. Zero for a bad address.
using Peek = std::function<std::uint64_t(std::uint64_t address, int bytes)>;

struct Printed {
  std::string text;
  int arguments = 0;  ///< which is what the device's printf returns
};

/// What the device's printf makes of a format, and of the arguments that lie packed at `arguments`.
Printed device_printf(std::uint64_t format, std::uint64_t arguments, const Peek& peek);

}  // namespace warpglass::simulator
