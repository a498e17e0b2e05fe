#pragma once

#include <chrono>
#include <stop_token>

#include "cuda/nvrtc.hpp"

namespace warpglass::own {

/// The first nvcc on PATH, or else in the toolkit's usual folder. Empty if there is none.
std::filesystem::path find_nvcc();

struct Nvcc {
  std::filesystem::path program;
  std::chrono::duration<double> limit{60};

  /// Makes PTX of a whole program, whose host code is checked and then dropped. The log and the PTX name
  /// headers from the folder of `source.file`; the PTX names that file by a copy that is gone. Throws an
  /// Error if nvcc does not start, or is stopped.
  cuda::Compilation compile(const cuda::Source& source, const std::stop_token& stop) const;
};

}  // namespace warpglass::own
