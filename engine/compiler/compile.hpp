// The one way from a user's source to PTX, whether that is an edit, an exercise or a file of their own.
#pragma once

#include "compiler/diagnostics.hpp"
#include "compiler/nvcc.hpp"
#include "compiler/sources.hpp"

namespace warpglass::compiler {

struct Options {
  std::vector<std::string> templates = {};  ///< kernels to instantiate, such as `sum<256>`
  int architecture = 0;                     ///< 90 for machine code that sm_90 can load; 0 for PTX alone
  bool portable = false;                    ///< the PTX is to load on every card that we support

  /// Compiles whatever NVRTC cannot, such as host code. With none, the source must be device code alone.
  std::optional<Nvcc> nvcc = {};
  Preprocessing preprocessing = {};
};

struct Compiled : cuda::Compilation {
  Sources sources;
  std::vector<Diagnostic> diagnostics;
  std::optional<Message> failure;  ///< why there is no PTX
};

/// `file` names the source in messages, and says where its headers are. Throws cuda::Unavailable if there is
/// no compiler, and otherwise as gather_sources() and Nvcc::compile() do.
Compiled compile(const std::string& text, const std::filesystem::path& file, const Options& options,
                 const std::stop_token& stop = {});

}  // namespace warpglass::compiler
