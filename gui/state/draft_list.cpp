#include "gui/state/draft_list.hpp"

#include <QFileInfo>
#include <algorithm>

#include "experiments/folders/folder.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {

Draft* DraftList::find(const QString& id) {
  const auto found = std::ranges::find(drafts_, id, &Draft::id);
  return found == drafts_.end() ? nullptr : &*found;
}

const VariantSpec* DraftList::originalOf(const Draft& draft) const {
  const Experiment* experiment = forms_.find(draft.experiment);
  if (experiment == nullptr) return nullptr;
  const auto found = std::ranges::find(experiment->spec.variants, draft.edit.variant, &VariantSpec::id);
  return found == experiment->spec.variants.end() ? nullptr : &*found;
}

const folders::Folder* DraftList::taskOf(const Draft& draft) const {
  const folders::Folder* folder = forms_.catalogue().folder(draft.exercise);
  const bool fits = folder != nullptr && folder->manifest.task && folder->experiment() == draft.experiment &&
                    folder->manifest.task->variant == draft.edit.variant;
  return fits ? folder : nullptr;
}

QString DraftList::titleOf(const Draft& draft) const {
  if (namesFile(draft.experiment)) return QFileInfo(toQt(draft.experiment)).fileName();
  if (const folders::Folder* task = taskOf(draft)) return phrase(task->manifest.title);
  if (!draft.exercise.empty()) return toQt(draft.exercise);
  const VariantSpec* original = originalOf(draft);
  return (draft.isForeign ? tr("%1, edited, from a file") : tr("%1, edited"))
      .arg(phrase(original != nullptr ? original->label : draft.edit.variant));
}

Draft& DraftList::findOrAdd(Draft fresh, const std::function<bool(const Draft&)>& matches) {
  for (Draft& draft : drafts_) {
    if (draft.experiment == fresh.experiment && draft.edit.variant == fresh.edit.variant && matches(draft))
      return draft;
  }
  fresh.id = DraftStore::newId();
  fresh.initial = fresh.edit.source;
  return drafts_.emplace_back(std::move(fresh));
}

QString DraftList::readKept() {
  QStringList damaged;
  for (const Draft& draft : store_.read(damaged)) {
    if (canOpen(draft)) drafts_.push_back(draft);
  }
  const QString unread =
      damaged.isEmpty() ? QString() : tr(" A kept edit could not be read: %1").arg(damaged.front());
  if (drafts_.empty()) return unread.trimmed();
  if (drafts_.size() == 1)
    return tr("An unsaved edit was kept: “%1”.").arg(titleOf(drafts_.front())) + unread;
  return tr("%1 unsaved edits were kept, under Kernels. The latest is “%2”.")
             .arg(QString::number(drafts_.size()), titleOf(drafts_.front())) +
         unread;
}

}  // namespace warpglass::gui
