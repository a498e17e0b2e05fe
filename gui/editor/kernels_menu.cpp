#include "gui/editor/kernels_menu.hpp"

#include <QFileDialog>

#include "experiments/folders/folder.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {

KernelsMenu::KernelsMenu(QWidget* window, EditorState& editor, const Forms& forms)
    : QMenu(window), editor_(editor), forms_(forms) {
  setObjectName("kernelsMenu");
  QAction* open =
      addAction(tr("&Open kernel…"), QKeySequence(tr("Ctrl+Shift+K")), this, &KernelsMenu::askForFile);
  open->setObjectName("openKernel");
  window->addAction(open);
  const auto addPart = [this](const char* name, const QString& title) {
    QMenu* part = addMenu(title);
    part->setObjectName(name);
    return part;
  };
  copies_ = addPart("copiesMenu", tr("&Edit a copy of"));
  QMenu* bugs = addPart("exercisesMenu", tr("&Find the bug"));
  drafts_ = addPart("draftsMenu", tr("&Your edits"));
  for (const auto& exercise : shipped_exercises()) {
    const std::string id = exercise->manifest.id;
    bugs->addAction(phrase(exercise->manifest.title), this, [this, id] { editor_.startTask(id); })
        ->setObjectName("exercise-" + toQt(id));
  }
  connect(this, &QMenu::aboutToShow, this, &KernelsMenu::fill);
  bindKeys(window, tr("Ctrl+D"), [this] { editor_.toggle(); });
}

void KernelsMenu::askForFile() {
  QFileDialog* picker =
      makeOpenPicker(parentWidget(), tr("Open kernel"), {}, tr("CUDA (*.cu *.cuh *.ptx);;All files (*)"));
  connect(picker, &QFileDialog::fileSelected, this, &KernelsMenu::fileChosen, Qt::QueuedConnection);
  picker->open();
}

void KernelsMenu::fill() {
  copies_->clear();
  if (const ExperimentSpec* spec = forms_.spec()) {
    for (const VariantSpec* variant : teaching_variants(*spec))
      copies_->addAction(phrase(variant->label).replace('&', "&&"), this,
                         [this, id = variant->id] { editor_.editCopy(id); });
  }
  drafts_->clear();
  for (Draft& draft : editor_.drafts().all()) {
    if (!editor_.drafts().canOpen(draft)) continue;
    const Experiment* experiment = forms_.find(draft.experiment);
    QString title = editor_.drafts().titleOf(draft);
    if (experiment != nullptr) title = tr("%1: %2").arg(phrase(experiment->spec.title), title);
    drafts_->addAction(title.replace('&', "&&"), this, [this, &draft] { editor_.open(draft); });
  }
  for (QMenu* part : {copies_, drafts_}) part->setEnabled(!part->isEmpty());
}

}  // namespace warpglass::gui
