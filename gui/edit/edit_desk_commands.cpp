// The commands that start, end, save and bring back a draft.

#include <QMenu>
#include <utility>

#include "edits/exercises.hpp"
#include "gui/edit/edit_desk.hpp"
#include "gui/edit/editor_pane.hpp"
#include "gui/language/text.hpp"
#include "gui/run/failure.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/widgets/windows.hpp"
#include "model/files.hpp"
#include "warps/pairing.hpp"

namespace warpglass::gui {

QMenu* EditDesk::makeMenu(QWidget* window) {
  auto* menu = new QMenu(window);
  menu->setObjectName("kernelsMenu");
  const auto addPart = [menu](const char* name, const QString& title) {
    QMenu* part = menu->addMenu(title);
    part->setObjectName(name);
    return part;
  };
  addPart("copiesMenu", tr("&Edit a copy of"));
  QMenu* bugs = addPart("exercisesMenu", tr("&Find the bug"));
  addPart("draftsMenu", tr("&Your edits"));
  for (const edits::Exercise& exercise : edits::exercises()) {
    bugs->addAction(phrase(exercise.title), this, [this, exercise] { startExercise(exercise); })
        ->setObjectName("exercise-" + toQt(exercise.id));
  }
  connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
  bindKeys(window, tr("Ctrl+D"), [this] { toggle(); });
  return menu;
}

void EditDesk::fillMenu(QMenu& menu) {
  auto* copies = menu.findChild<QMenu*>("copiesMenu");
  copies->clear();
  if (const Experiment* experiment = experimentOf({.experiment = experiment_})) {
    for (const VariantSpec* variant : warps::traceable(experiment->spec))
      copies->addAction(phrase(variant->label), this, [this, id = variant->id] { editCopy(id); });
  }
  auto* drafts = menu.findChild<QMenu*>("draftsMenu");
  drafts->clear();
  for (Draft& draft : drafts_) {
    if (originalOf(draft) == nullptr) continue;
    drafts->addAction(tr("%1: %2").arg(phrase(experimentOf(draft)->spec.title), titleOf(draft)), this,
                      [this, &draft] { open(draft); });
  }
  for (QMenu* part : {copies, drafts}) part->setEnabled(!part->isEmpty());
}

void EditDesk::toggle() {
  if (current_ != nullptr) {
    isOpen_ = !isOpen_;
    emit changed();
    if (isOpen_) pane_->setFocus();
  } else if (const Experiment* experiment = experimentOf({.experiment = experiment_})) {
    const auto pair = warps::default_pair(experiment->spec, form_.value_or(Request{}).variants);
    pair.empty() ? banner_->showNote(tr("This experiment has no teaching kernel to edit."))
                 : editCopy(pair[0]);
  }
}

void EditDesk::startExercise(const edits::Exercise& exercise) {
  const Request request = exercise.request(catalogue_);
  open(findOrAdd({.experiment = request.experiment, .edit = request.edit.value(), .exercise = exercise.id},
                 [&](const Draft& draft) { return draft.exercise == exercise.id; }));
}

void EditDesk::offerKept() {
  QStringList damaged;
  for (const Draft& draft : store_.read(damaged)) {
    if (originalOf(draft) != nullptr) drafts_.push_back(draft);
  }
  const QString unread =
      damaged.isEmpty() ? QString() : tr(" A kept edit could not be read: %1").arg(damaged.front());
  if (drafts_.empty()) {
    if (!unread.isEmpty()) banner_->showNote(unread.trimmed());
    return;
  }
  const QString words = drafts_.size() == 1
                            ? tr("An unsaved edit was kept: “%1”.").arg(titleOf(drafts_.front()))
                            : tr("%1 unsaved edits were kept, under Kernels. The latest is “%2”.")
                                  .arg(QString::number(drafts_.size()), titleOf(drafts_.front()));
  banner_->showNote(words + unread);
  banner_->offer(tr("Open it"), [this, id = drafts_.front().id] {
    if (!drafts_.empty() && drafts_.front().id == id) open(drafts_.front());
  });
}

void EditDesk::takeOver(EditDesk& old) {
  old.keep();
  drafts_.swap(old.drafts_);  // which leaves each draft at its address
  active_ = old.active_;
  isOpen_ = old.isOpen_;
  emit changed();
}

void EditDesk::askToSave() {
  QFileDialog* picker =
      makeSavePicker(pane_, tr("Save a copy of the edit"), {}, tr("CUDA source (*.cu)"), "cu");
  const VariantSpec* original = originalOf(*current_);
  picker->selectFile(original != nullptr ? toQt(original->kernel) + "_edited.cu" : "edited.cu");
  keep();
  connect(picker, &QFileDialog::fileSelected, this, [this, draft = *current_](const QString& path) {
    if (const auto why = failureOf([&] { write_file(toPath(path), draft.edit.source); }))
      return banner_->showError(toQt(*why));
    // Text that Revert took away is not in the saved file, so it stays kept.
    const auto same = std::ranges::find(drafts_, draft.id, &Draft::id);
    if (same != drafts_.end() && same->edit == draft.edit && same->reverted.empty()) store_.forget(*same);
    banner_->showDone(tr("Saved %1.").arg(path));
  });
  picker->open();
}

void EditDesk::discard() {
  store_.forget(*current_);
  const Draft gone = *std::exchange(current_, nullptr);
  active_.erase(gone.experiment);
  drafts_.remove_if([&](const Draft& draft) { return draft.id == gone.id; });
  showCurrent();
  if (!gone.exercise.empty()) emit exerciseEnded();
  emit changed();
  if (gone.work() == nullptr) return;
  banner_->showNote(tr("“%1” was discarded.").arg(titleOf(gone)));
  banner_->offer(tr("Bring it back"), [this, gone] {
    open(drafts_.emplace_back(gone));
    isUnkept_ = true;
    keep();
  });
}

}  // namespace warpglass::gui
