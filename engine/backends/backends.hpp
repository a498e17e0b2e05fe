#pragma once

#include <filesystem>
#include <map>

#include "backends/recording.hpp"
#include "experiments/engine.hpp"
#include "model/backend.hpp"

namespace warpglass {

/// As Recording::run, with the request's edit. With `predicts_gaps`, the edit and whatever else the recording
/// lacks are predicted, as far as they can be.
void run_recorded(const Recording& recording, bool predicts_gaps, const Experiment& experiment,
                  const Request& request, const Sink& sink, const std::stop_token& stop);

/// Runs requests wherever they are to run. Use it from one thread at a time.
class Backends {
 public:
  explicit Backends(const Catalogue& catalogue);
  Backends(const Catalogue& catalogue, std::unique_ptr<cuda::Api> api, std::string cli_program);

  /// What a backend has. For a remote one this connects; see remote::devices. Throws an Error.
  Devices devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop);

  /// This computer if it has a GPU; otherwise `recorded:h100`, if that has the request or can predict what it
  /// lacks; otherwise the CPU.
  Backend default_for(const Request& request);

  /// As Engine::warm_up, for this computer.
  void warm_up();

  /// As Engine::run and remote::run. Once a CUDA error has cost this process its GPU, local runs go
  /// through a new warpglass-cli process, as a request's `attaching` part always does. Its edit comes last,
  /// as run_with_edit() says.
  void run(const Backend& backend, const Request& request, const Sink& sink, const std::stop_token& stop);

  /// A file is read again once it has changed.
  const Recording& recording(const std::string& name);

 private:
  /// What tells one state of a file from another.
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  void run_here(const Backend& backend, const Request& request, const Sink& sink,
                const std::stop_token& stop);

  Catalogue catalogue_;
  Engine local_;
  Engine cpu_;
  std::string cli_program_;
  std::map<std::string, std::pair<Stamp, Recording>> recordings_;
};

}  // namespace warpglass
