#pragma once

#include <map>
#include <memory>

#include "gui/export/opened_file.hpp"
#include "model/sweep.hpp"

namespace warpglass::gui {

/// What each experiment's latest run of each kind is compared with. `shown` is always that latest run, as
/// the ResultsStore holds it.
class Comparisons {
 public:
  using Shown = std::shared_ptr<const Results>;

  /// Makes it the baseline, in place of all that it was compared with.
  void pin(const Shown& shown);

  /// Returns false if the chart is full.
  bool add(const Shown& shown, const Overlay& run);

  /// Takes a group whose last run has just become `shown`. Only a pinned baseline outlasts this, and only
  /// if the group brings none.
  void adopt(const Shown& shown, const RunGroup& group);

  void clear(const Shown& shown);

  /// It is pinned, and nothing has come since to compare with it.
  bool isBaseline(const Shown& shown) const;

  std::vector<Overlay> overlaysOn(const Shown& shown) const;

  /// Its file's name; empty if it came from none.
  QString nameOf(const Shown& shown) const;

 private:
  using Key = std::pair<std::string, RunKind>;

  struct Run {
    Shown results;  ///< shared, so that a run which is pinned while it measures goes on growing
    QString name;
  };

  struct Entry {
    std::vector<Run> overlays;
    bool pinned = false;
    Run lastOpened;
  };

  static Key keyOf(const Shown& shown);
  const Entry& entryOf(const Shown& shown) const;

  std::map<Key, Entry> entries_;
  Entry none_;
};

}  // namespace warpglass::gui
