#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/backend.hpp"
#include "model/message.hpp"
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
  std::string source;  ///< a file
  bool force = false;
  std::optional<double> time_limit;

  void declare(CLI::App& app);

  /// --source, --force and --time-limit.
  void declare_edit(CLI::App& app);

  /// Only --on, --remote-program and --srun-option.
  void declare_backend(CLI::App& app);

  /// Throws a Refusal for a malformed or repeated assignment.
  RunOptions options() const;

  /// The options resolved, with the edit of --source. `tell` is given any note on how that file was read.
  /// Throws a Refusal.
  Request request(const ExperimentSpec& spec, const std::function<void(const Message&)>& tell) const;

  /// The files that --source and --on name.
  std::vector<std::string> input_files() const;

  /// From --on, --remote-program and --srun-option; nothing without --on. Throws a Refusal for a backend that
  /// is not known, or for an option that it has no use for.
  std::optional<Backend> backend() const;
};

}  // namespace warpglass
