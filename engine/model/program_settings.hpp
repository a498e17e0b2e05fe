// What the runtime inside a whole program is told before that starts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/card.hpp"
#include "model/program_report.hpp"

namespace warpglass {

/// A call of CUDA's runtime or libraries, as the source spells it.
struct WrittenCall {
  Place place;
  int last_line = 0;
  std::string function;
  std::string subject;  ///< its first argument with no cast or `&`, which for cudaMalloc names the buffer
  bool is_unchecked = false;  ///< the source throws its result away
};

/// What building a program has shown of it.
struct ProgramFacts {
  std::map<std::string, std::string> files;  ///< the user's, by the end of the name that the compiler knew
  std::vector<WrittenCall> calls;
  std::map<std::string, int> registers;  ///< of each kernel's threads, by its symbol
};

struct ProgramSettings {
  /// The variable of the environment that names the file with these.
  static constexpr const char* variable = "WARPGLASS_PROGRAM_SETTINGS";

  CardProfile card;
  int threads = 1;
  Count step_limit = 300'000'000;  ///< warp instructions for each block
  Count host_seconds = 60;         ///< of computing on the host with no CUDA call; 0 for no limit
  std::string save_folder = {};    ///< in which to keep launches for the views; empty to keep none
  std::string events_file = {};
  ProgramFacts facts = {};
};

std::string write_program_settings(const ProgramSettings& settings);
ProgramSettings read_program_settings(std::string_view text);

}  // namespace warpglass
