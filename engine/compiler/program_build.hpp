// Builds a whole program with nvcc, against our own CUDA runtime.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "compiler/diagnostics.hpp"
#include "compiler/nvcc.hpp"
#include "compiler/sources.hpp"
#include "model/program_settings.hpp"

namespace warpglass::compiler {

struct ProgramFile {
  std::filesystem::path file;
  std::string text;
};

struct BuildOptions {
  int architecture = 0;  ///< of the card, such as 90
  Preprocessing preprocessing = {};
  std::vector<std::string> nvcc_options = {};
  Nvcc nvcc{platform::find_nvcc(), std::chrono::minutes(5)};
  std::filesystem::path runtime = usual_runtime();

  /// Where our runtime is installed, beside the running program.
  static std::filesystem::path usual_runtime();
};

struct BuiltProgram {
  std::shared_ptr<const platform::TemporaryFolder> folder;  ///< holds the program
  std::filesystem::path program;
  std::filesystem::path runtime;
  ProgramFacts facts;
  std::map<std::string, std::string> texts;  ///< of the user's files and headers, by their paths
  std::vector<Message> notes;                ///< on how they were read
  std::string log;
  std::vector<Diagnostic> diagnostics;  ///< whose lines are those of the first file
  std::optional<Message> failure;       ///< why there is no program
};

/// Takes the program from the user's cache folder, if the very same was built lately. Throws as
/// gather_sources() and Nvcc::run() do.
BuiltProgram build_program(const std::vector<ProgramFile>& files, const BuildOptions& options,
                           const std::stop_token& stop = {});

}  // namespace warpglass::compiler
