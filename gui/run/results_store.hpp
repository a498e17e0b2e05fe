#pragma once

#include <map>
#include <optional>
#include <string>

#include "model/events.hpp"

namespace warpglass::gui {

/// Each experiment's latest results. A run replaces them only once it has measured something, so one that
/// is refused or cancelled at once loses nothing.
class ResultsStore {
 public:
  /// Empty results for an experiment that has none.
  Results of(const std::string& experiment) const;

  void put(const Results& results);

  /// Takes an event of the run that is under way, and says whether any experiment's results changed.
  bool add(const Event& event);

  void endRun() { live_.reset(); }

  /// Whether the results of this experiment are those of the run that is under way.
  bool isGrowing(const std::string& experiment) const;

 private:
  std::map<std::string, Results> latest_;
  std::optional<Results> live_;
};

}  // namespace warpglass::gui
