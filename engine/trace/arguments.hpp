#pragma once

#include "trace/global_memory.hpp"

namespace warpglass::trace {

struct Arguments {
  struct Buffer {
    std::size_t position = 0;  ///< among all the arguments
    std::uint64_t address = 0;
    Count bytes = 0;
  };

  std::vector<std::string> values;  ///< the bytes of each parameter
  std::vector<Buffer> buffers;
};

/// From what people type: `1000`, `0.5`, `f32[1024]`, `u8[64]:random`. Adds the buffers to `memory`. Throws a
/// Refusal for arguments that do not fit the kernel.
Arguments parse_arguments(const Program& program, const std::vector<std::string>& typed,
                          GlobalMemory& memory);

void check_argument_count(const Program& program, std::size_t given);

}  // namespace warpglass::trace
