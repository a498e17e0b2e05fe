#pragma once

#include <QCoreApplication>
#include <list>

#include "gui/state/draft_store.hpp"
#include "gui/state/forms.hpp"

namespace warpglass::gui {

/// All the user's drafts. Each stays at its address until it is removed.
class DraftList {
  Q_DECLARE_TR_FUNCTIONS(DraftList)

 public:
  /// With no folder, drafts end with the program.
  DraftList(const Forms& forms, const QString& folder) : forms_(forms), store_(folder) {}

  /// The newest of the kept ones comes first.
  std::list<Draft>& all() { return drafts_; }
  const DraftStore& store() const { return store_; }
  /// Null if there is none.
  Draft* find(const QString& id);

  /// Null for a file, and for a copy of a kernel that this version lacks.
  const VariantSpec* originalOf(const Draft& draft) const;
  bool isUsable(const Draft& draft) const {
    return namesFile(draft.experiment) || originalOf(draft) != nullptr;
  }
  /// Whether it is usable, or may be once its folder is open.
  bool canOpen(const Draft& draft) const { return isUsable(draft) || !draft.folder.empty(); }
  /// The folder of the exercise or the task that it attempts. Null if there is none.
  const folders::Folder* taskOf(const Draft& draft) const;
  QString titleOf(const Draft& draft) const;

  /// The draft that `matches` in the experiment of `fresh`; or else `fresh`, which is then added.
  Draft& findOrAdd(Draft fresh, const std::function<bool(const Draft&)>& matches);

  /// Adds the drafts that an earlier start left unsaved, and returns what to tell the user of them.
  QString readKept();

 private:
  const Forms& forms_;
  DraftStore store_;
  std::list<Draft> drafts_;
};

}  // namespace warpglass::gui
