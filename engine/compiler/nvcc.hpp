#pragma once

#include <chrono>
#include <memory>
#include <stop_token>

#include "cuda/nvrtc.hpp"
#include "platform/temporary_folder.hpp"
#include "platform/toolkit.hpp"

namespace warpglass::compiler {

/// A folder for nvcc to work in. Throws an Error.
std::shared_ptr<const platform::TemporaryFolder> make_nvcc_folder();

/// A file's stem, changed so that it means nothing to the shell to which nvcc hands it.
std::string safe_stem(const std::filesystem::path& file);

struct Nvcc {
  std::filesystem::path program;
  std::chrono::duration<double> limit{60};

  /// Makes PTX of a whole program, whose host code is checked and then dropped. Throws an Error if nvcc does
  /// not start or is stopped, and a Refusal if it would read a file that is no source.
  cuda::Compilation compile(const cuda::Source& source, const std::stop_token& stop) const;

  struct Finished {
    bool succeeded = false;
    std::string output;
    std::string log;
  };

  /// Its temporary files go in `folder`. Throws an Error if it does not start or is stopped.
  Finished run(std::vector<std::string> arguments, const std::string& folder,
               const std::stop_token& stop) const;
};

}  // namespace warpglass::compiler
