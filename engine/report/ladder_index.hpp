#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "report/ladder.hpp"

namespace warpglass {

/// Finds the step that another builds on without a search, which a long sweep would repeat for every row.
/// It points into the results.
class LadderIndex {
 public:
  explicit LadderIndex(const Entrants& entrants);

  /// The first entrant that it builds on at the same settings, or null.
  const Measurement* below(const Measurement& rung) const;

  /// Nothing unless both it and the step below have a time. Needs the ranking whose GPU entrants these are.
  std::optional<LadderStep> step(const Ranking& ranking, const Measurement& rung) const;

 private:
  std::multimap<std::tuple<const std::string&, const Params&>, const Measurement*> by_variant_;
};

}  // namespace warpglass
