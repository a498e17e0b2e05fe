#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/place.hpp"
#include "model/request.hpp"

namespace CLI {
class App;
}

namespace warpglass {

/// The flags that describe a run, which both programs take.
struct RunFlags {
  std::string experiment;  ///< each program declares this one in its own way
  std::string preset;
  Settings named;                        ///< --size, --block, --grid and --memory
  std::vector<std::string> assignments;  ///< --set
  std::vector<std::string> sweeps;
  std::vector<std::string> variants;
  std::string on;  ///< empty when not given
  std::string remote_program;
  std::vector<std::string> srun_options;
  Count seed = 1;
  int device = 0;

  void declare(CLI::App& app);

  /// Only --on, --remote-program and --srun-option.
  void declare_place(CLI::App& app);

  /// Throws a Refusal for a malformed or repeated assignment.
  RunOptions options() const;

  /// From --on, --remote-program and --srun-option; nothing without --on. Throws a Refusal for a place that
  /// is not known, or for an option that it has no use for.
  std::optional<Place> place() const;
};

}  // namespace warpglass
