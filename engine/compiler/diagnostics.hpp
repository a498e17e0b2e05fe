#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/message.hpp"

namespace warpglass::compiler {

/// One thing that a compiler said.
struct Diagnostic {
  int line = 0;  ///< from 1; 0 if it is about no line of the file itself
  bool is_error = true;
  Message message;

  bool operator==(const Diagnostic&) const = default;
};

/// The errors and warnings in a log of NVRTC or nvcc, which compiled a file of that name.
std::vector<Diagnostic> read_diagnostics(std::string_view log, std::string_view file);

}  // namespace warpglass::compiler
