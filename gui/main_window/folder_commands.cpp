#include "gui/main_window/folder_commands.hpp"

#include <QFileDialog>

#include "experiments/folders/shipped_folders.hpp"
#include "gui/translation/file_names.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/windows.hpp"
#include "tasks/student_copy.hpp"

namespace warpglass::gui {

FolderCommands::FolderCommands(QMenu* menu, Banner* banner, Workspace& work)
    : QObject(menu), window_(menu->parentWidget()), banner_(banner), work_(work) {
  const auto add = [&](QMenu* to, const QString& name, const QString& title,
                       const std::function<void()>& act) {
    QAction* action = to->addAction(title, this, act);
    action->setObjectName(name);
    return action;
  };
  menu->addSeparator();
  add(menu, "openFolder", tr("Open an e&xperiment's folder…"), [this] { askToOpen(); });
  add(menu, "newExperiment", tr("&New experiment…"), [this] {
    askForNewFolder(tr("Name the new experiment's folder"), "my-experiment",
                    [this](const QString& path) { makeNew(path); });
  });
  QMenu* shipped = menu->addMenu(tr("&Homework"));
  for (const auto& task : shipped_tasks()) {
    const QString id = toQt(task->manifest.id);
    add(shipped, id, phrase(task->manifest.title), [this, id] { emit folderChosen(id); });
  }
  QAction* attempt = add(menu, "startTask", tr("Work on this folder's &task"),
                         [this] { work_.editor.startTask(work_.folders.inFront()->manifest.id); });
  QAction* handOut = add(menu, "exportForStudents", tr("Export for &students…"), [this] {
    const folders::Folder* folder = work_.folders.inFront();
    askForNewFolder(tr("Name the students' folder"), toQt(folder->manifest.id) + "-for-students",
                    [this, folder](const QString& path) { exportForStudents(*folder, path); });
  });
  connect(menu, &QMenu::aboutToShow, this, [this, attempt, handOut] {
    const folders::Folder* folder = work_.folders.inFront();
    attempt->setEnabled(folder != nullptr && folder->manifest.task);
    handOut->setEnabled(attempt->isEnabled() && !folder->is_for_students());
  });
  for (QAction* action : {attempt, handOut}) action->setEnabled(false);
}

void FolderCommands::askToOpen() {
  QFileDialog* picker =
      makeOpenPicker(window_, tr("Open an experiment's folder"), {}, {}, QFileDialog::Directory);
  connect(picker, &QFileDialog::fileSelected, this, &FolderCommands::folderChosen, Qt::QueuedConnection);
  picker->open();
}

void FolderCommands::askForNewFolder(const QString& title, const QString& suggested,
                                     const std::function<void(const QString&)>& use) {
  QFileDialog* picker = makeSavePicker(window_, title, {}, {}, {});
  picker->setOption(QFileDialog::DontConfirmOverwrite);  // nothing is ever replaced
  picker->selectFile(suggested);
  connect(picker, &QFileDialog::fileSelected, this, use, Qt::QueuedConnection);
  picker->open();
}

void FolderCommands::makeNew(const QString& path) {
  if (const auto why =
          failure_of([&] { folders::write_folder(folders::new_experiment(toPath(path)), toPath(path)); }))
    return banner_->showError(toQt(*why));
  emit folderChosen(path);
  if (work_.folders.inFront() != nullptr)
    banner_->showNote(
        tr("Change the files in %1 with any editor. Each is read again when you save it.").arg(path));
}

void FolderCommands::exportForStudents(const folders::Folder& folder, const QString& path) {
  banner_->showNote(tr("Working out the right answers…"));
  const tasks::Judge judge(folder, work_.catalogue.find(folder.experiment()));
  exporter_.add([this, judge, path](const JobQueue::Job& job) {
    std::vector<Message> notes;
    const auto why = failure_of([&] {
      notes = judge.check_solution();
      folders::write_folder(tasks::student_copy(judge), toPath(path));
    });
    job.post([this, why, notes, path] {
      if (why) return banner_->showError(toQt(*why));
      const QString saved = tr("Saved %1, with no solution and no hidden test.").arg(path);
      notes.empty() ? banner_->showDone(saved) : banner_->showNote(saved + '\n' + toQt(sentences(notes)));
    });
  });
}

}  // namespace warpglass::gui
