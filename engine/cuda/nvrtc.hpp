#pragma once

#include <filesystem>
#include <string>

namespace warpglass::cuda {

struct CompiledPtx {
  std::string text;    ///< with line information
  std::string kernel;  ///< the name that was asked for; for a template, its symbol
};

/// Compiles device code with NVRTC, which is loaded on first use and needs no GPU. `file` names the source in
/// messages, and its folder is searched for includes. A `kernel` such as `sum<256>` is instantiated. Throws a
/// Refusal with the compiler's log, or Unavailable.
CompiledPtx compile_to_ptx(const std::string& source, const std::filesystem::path& file,
                           const std::string& kernel);

}  // namespace warpglass::cuda
