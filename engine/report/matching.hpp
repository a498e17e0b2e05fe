#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/events.hpp"
#include "report/comparison.hpp"

namespace warpglass {

struct NamedRun {
  const Results* results = nullptr;
  std::string name;
  std::optional<Message> derived_name = {};  ///< the same as a message, if with_names() chose it

  Message words() const { return derived_name.value_or(Message{.text = name}); }
};

/// Runs to hold against each other. The first is the baseline.
using Lineup = std::vector<NamedRun>;

/// One variant, in one memory mode and at one point of the sweeps, across a lineup.
struct Match {
  Message name;
  std::vector<const Measurement*> entries;  ///< one for each run; null where that run has none

  /// The first that is there. Every match has one.
  const Measurement& any() const;

  /// How that run stands against the baseline, if both have a time.
  std::optional<Comparison> call(std::size_t run, Measure measure) const;
};

/// Points into the runs' results. Throws a Refusal for runs of different experiments.
std::vector<Match> match_runs(const Lineup& runs);

/// `1.4× faster`, `about the same`
Message describe(const Comparison& call);

/// Its kernel's source has changed since it was recorded.
bool is_stale(const Measurement& measurement);

}  // namespace warpglass
