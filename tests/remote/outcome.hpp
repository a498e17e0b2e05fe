#pragma once

#include <filesystem>
#include <fstream>

#include "backends/remote/remote.hpp"
#include "tests/support/runs.hpp"

namespace warpglass::test {

/// All that a remote run sent or threw.
struct Outcome {
  Results results;
  bool started = false;
  std::vector<std::string> waits;  ///< labels from before the Start
  Message error;
  bool refused = false;
};

using Watcher = std::function<void(const Event&, std::stop_source&)>;

inline Request small_request() {
  return request_for(
      {.experiment = "vector-add", .settings = {{"size", "1000"}}, .variants = {"cpu-serial"}});
}

/// Far too many points to finish before a test has stopped it.
inline Request long_request() {
  return request_for(
      {.experiment = "vector-add", .variants = {"cpu-serial"}, .sweeps = {{"size", "1000000..1003999:+1"}}});
}

inline Outcome run_on(const Backend& backend, const Request& request = small_request(),
                      const Watcher& watch = {}) {
  Outcome outcome;
  std::stop_source stop;
  const auto sink = [&](const Event& event) {
    outcome.started = outcome.started || std::holds_alternative<Start>(event);
    if (!outcome.started) outcome.waits.push_back(std::get<Progress>(event).label.text);
    outcome.results.add(event);
    if (watch) watch(event, stop);
  };
  try {
    remote::run(backend, request, sink, stop.get_token());
  } catch (const Error& error) {
    outcome.error = error.message();
    outcome.refused = dynamic_cast<const Refusal*>(&error) != nullptr;
  }
  return outcome;
}

inline std::string write_script(const std::filesystem::path& path, const std::string& body) {
  std::ofstream(path) << "#!/bin/sh\n" << body << "\n";
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  return path;
}

}  // namespace warpglass::test
