#pragma once

#include <filesystem>

#include "experiments/engine.hpp"

namespace warpglass {

/// Makes a recording, a run at a time. The file is one that opens, whenever the process ends.
class Recorder {
 public:
  /// Throws a Refusal if the file cannot be written. An older recording stays until there is a run to keep.
  Recorder(Engine& engine, std::filesystem::path file);

  /// Measures the request and keeps its finished points. Gives the reason if the run is left out, and throws
  /// a Refusal if the file cannot take it.
  std::optional<Message> add(const Request& request, const std::stop_token& stop,
                             Engine::Part part = Engine::Part::all);

  Count runs() const { return runs_; }
  Count measurements() const { return measurements_; }
  bool has_faults() const { return faulty_; }

 private:
  Engine* engine_;
  std::filesystem::path file_;
  Count runs_ = 0;
  Count measurements_ = 0;
  bool faulty_ = false;
};

}  // namespace warpglass
