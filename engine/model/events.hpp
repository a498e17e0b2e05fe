#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/machine.hpp"
#include "model/measurement.hpp"
#include "model/request.hpp"

// A run is a stream of events. The same stream, as JSON Lines, is a saved file.
namespace warpglass {

inline constexpr int results_format = 1;

/// This program's version.
std::string version();
/// The present time, as a Start has it.
std::string utc_now();

struct Start {
  std::string version;
  std::string date;  ///< ISO 8601, in UTC
  Origin origin = Origin::live;
  Machine machine;
  Request request;
  std::string title;  ///< the experiment's
  std::string unit;   ///< what its size counts

  Params defaults = {};  ///< the experiment's, by which to tell what the user changed
  /// The few variants that make the experiment's point. Empty where the user chose the variants.
  std::vector<std::string> main_variants = {};

  /// Takes over what charts need to know of the request's experiment.
  void describe(const ExperimentSpec& spec);
  /// The request's settings that are neither swept nor at their defaults.
  Params changed_settings() const;
  bool operator==(const Start&) const = default;
};

struct Progress {
  int done = 0;  ///< measurements
  int total = 0;
  Message label;  ///< what is being measured now

  bool operator==(const Progress&) const = default;
};

struct Finish {
  bool cancelled = false;

  bool operator==(const Finish&) const = default;
};

using Event = std::variant<Start, Progress, Measurement, Finish>;
using Sink = std::function<void(const Event&)>;

/// What a stream of events has said so far.
struct Results {
  Start start;
  std::vector<Measurement> measurements;
  std::optional<Finish> finish;  ///< absent while it runs, and in a file that was cut short
  std::vector<Message> notes;    ///< from reading it, such as lines that were passed over

  /// Takes in the next event. A Start begins afresh.
  void add(const Event& event);

  /// Sends out the events that would build these results again.
  void replay(const Sink& sink) const;

  Origin origin_of(const Measurement& each) const {
    return each.is_predicted() ? Origin::predicted : each.origin.value_or(start.origin);
  }
  bool complete() const { return finish && !finish->cancelled; }

  /// Whether anything ran or was predicted, as opposed to being skipped or failing.
  bool has_measured() const;

  /// Whether a result was wrong or a measurement failed, for which programs exit with status 1.
  bool has_faults() const;

  bool operator==(const Results&) const = default;
};

}  // namespace warpglass
