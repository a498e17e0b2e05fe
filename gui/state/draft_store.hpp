#pragma once

#include <vector>

#include "gui/state/draft.hpp"

namespace warpglass::gui {

/// Keeps each unsaved draft in a file of its own, so that it outlives a crash. Several windows may share the
/// folder, and none replaces or removes a file that another has written since, or is still writing to.
class DraftStore {
 public:
  /// With no folder it keeps nothing.
  explicit DraftStore(QString folder) : folder_(std::move(folder)) {}

  /// The newest first. A damaged file is left where it is, and its path is added to `damaged`.
  std::vector<Draft> read(QStringList& damaged) const;

  /// Replaces the draft's file in one step, or gives the draft a new id and file if that one is another
  /// window's. A draft that holds no work is forgotten. Gives the reason if it could not write.
  std::optional<Message> keep(Draft& draft) const;

  void forget(Draft& draft) const;

  static QString newId();

 private:
  /// Locks the draft's file. Returns false if it is another window's.
  bool claim(Draft& draft) const;
  QString pathOf(const Draft& draft) const { return folder_ + '/' + draft.id + ".json"; }

  QString folder_;
};

}  // namespace warpglass::gui
