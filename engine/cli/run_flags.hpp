#pragma once

#include <string>
#include <vector>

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
  Count seed = 1;
  int device = 0;

  void declare(CLI::App& app);

  /// Throws a Refusal for a malformed or repeated assignment.
  RunOptions options() const;

  /// Whether --on says `cpu`. Throws a Refusal for a place that is not known.
  bool cpu_only() const;
};

}  // namespace warpglass
