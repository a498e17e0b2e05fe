// Runs a user's whole program in a child process, with the user's own rights.
#pragma once

#include <functional>

#include "compiler/program_build.hpp"
#include "model/program_report.hpp"
#include "platform/process.hpp"

namespace warpglass {

/// A program that writes more than this is stopped.
inline constexpr std::size_t most_program_output = std::size_t{64} << 20;

struct ProgramRun {
  ProgramSettings settings;  ///< its events file and facts are filled in by run_program()
  std::vector<std::string> arguments = {};
  bool reads_our_input = false;  ///< otherwise its input is empty
};

/// Is told a few times a second of what the program has written since, and of the report so far.
using ProgramListener = std::function<void(const platform::Process::Output&, const ProgramReport&)>;

/// After a crash or a stop, the report has what was found until then. Throws an Error if the program cannot
/// be started.
ProgramReport run_program(const compiler::BuiltProgram& built, ProgramRun run, const ProgramListener& listen,
                          const std::stop_token& stop);

}  // namespace warpglass
