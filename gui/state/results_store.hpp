#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "model/events.hpp"
#include "model/sweep.hpp"

namespace warpglass::gui {

/// Each experiment's latest results of each kind. A run replaces them only once it has measured something,
/// so one that is refused or cancelled at once loses nothing.
class ResultsStore {
 public:
  /// Never null, but empty where there are none. Those of a run that is under way grow in place.
  std::shared_ptr<const Results> of(const std::string& experiment, RunKind kind) const;

  /// The last results that had other settings than these latest ones. Null if there are none, or if the user
  /// opened a file.
  std::shared_ptr<const Results> before(const Results& latest) const;

  /// More of those that are `arriving` will be put, until endArrival().
  enum class Source { file, recording, arriving };

  void put(const Results& results, Source source = Source::file);

  /// Whether the user opened these results, so that nothing but a run may replace them.
  bool isFromFile(const std::string& experiment, RunKind kind) const {
    return opened_.contains({experiment, kind});
  }

  /// Drops what was measured or predicted of an experiment. Results from files stay.
  void forgetRuns(const std::string& experiment);

  /// Takes an event of the run that is under way, and says whether any results changed.
  bool add(const Event& event);

  void endRun() { live_.reset(); }
  void endArrival() { arriving_.reset(); }

  /// Whether these are the results of the run that is under way.
  bool isGrowing(const Results& results) const {
    return (&results == live_.get() || &results == arriving_.get()) && !results.finish;
  }

 private:
  using Key = std::pair<std::string, RunKind>;

  static Key keyOf(const Results& results);
  void makeLatest(const std::shared_ptr<const Results>& results);

  std::map<Key, std::shared_ptr<const Results>> latest_;
  std::map<Key, std::shared_ptr<const Results>> before_;
  std::set<Key> opened_;
  std::shared_ptr<Results> live_;
  std::shared_ptr<const Results> arriving_;
  std::shared_ptr<const Results> none_ = std::make_shared<Results>();
};

}  // namespace warpglass::gui
