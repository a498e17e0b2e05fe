#pragma once

#include <memory>
#include <optional>

#include "experiments/catalogue.hpp"
#include "experiments/harness/job.hpp"
#include "model/events.hpp"

namespace warpglass {

/// `h100` and `h200`.
std::vector<std::string> shipped_recordings();

/// Stands in for a point that a recording lacks.
Measurement not_recorded(const Job& job);

/// Measurements made earlier on one machine, which answer requests as an engine would, and never with a
/// time that was not measured. Copies share their data, and any thread may use them. The first call for
/// an experiment of a shipped recording reads its runs, which takes about a tenth of a second.
class Recording {
 public:
  /// A shipped one by its name, or else a file of one or more runs. Throws a Refusal.
  explicit Recording(const std::string& name_or_file);

  /// Throws a Refusal if there are none, or if they are from different machines.
  explicit Recording(std::vector<Results> runs);

  const Machine& machine() const;
  const std::string& date() const;  ///< ISO 8601

  /// The values at which a parameter was recorded, in order: those that the recording has in full beside
  /// the request's other settings, or with none such, any.
  std::vector<Value> values(const Experiment& experiment, const Request& request,
                            const std::string& parameter) const;

  /// Whether it has all of a single point, or at least half of a sweep.
  bool has(const Experiment& experiment, const Request& request) const;

  /// As RecordedPoints::replay.
  std::optional<Measurement> find(const Job& job) const;
  /// The most similar request that it has, if it has any of this experiment.
  std::optional<Request> nearest(const Experiment& experiment, const Request& request) const;

  /// As Engine::run. Unless it has() the request, it throws a Refusal with the code `not-recorded`, which
  /// names the nearest settings. A point whose kernel has changed since gets a note with the code `stale`.
  void run(const Experiment& experiment, const Request& request, const Sink& sink) const;

 private:
  struct Data;
  std::shared_ptr<Data> data_;
};

}  // namespace warpglass
