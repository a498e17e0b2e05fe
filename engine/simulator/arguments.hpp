#pragma once

#include "simulator/device.hpp"

namespace warpglass::simulator {

struct Arguments {
  struct Placed {
    std::size_t position = 0;  ///< among all the arguments
    std::uint64_t address = 0;
    Count bytes = 0;
    std::size_t offset = 0;  ///< of its pointer, in a struct
  };

  std::vector<std::string> values;  ///< the bytes of each parameter
  std::vector<Placed> buffers;
};

/// From what people type: `1000`, `0.5`, `f32[1024]`, `u8[64]:random`, or for a struct
/// `{i32:64;f32[4096]}`. Adds the buffers to `memory`, under their `names` where those are known: one for a
/// parameter, or one for each of its members. Throws a Refusal for arguments that do not fit the kernel.
Arguments parse_arguments(const Program& program, const std::vector<std::string>& typed, Memory& memory,
                          const std::vector<std::vector<std::string>>& names = {});

}  // namespace warpglass::simulator
