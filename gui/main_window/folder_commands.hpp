#pragma once

#include <QMenu>

#include "gui/state/job_queue.hpp"
#include "gui/state/workspace.hpp"
#include "gui/widgets/banner.hpp"

namespace warpglass::gui {

/// Adds to a menu what makes, opens and hands out experiments' folders and their tasks.
class FolderCommands : public QObject {
  Q_OBJECT

 public:
  FolderCommands(QMenu* menu, Banner* banner, Workspace& work);

 signals:
  /// By its path, or a shipped task's id.
  void folderChosen(const QString& address);

 private:
  void askToOpen();
  void askForNewFolder(const QString& title, const QString& suggested,
                       const std::function<void(const QString&)>& use);
  void makeNew(const QString& path);
  void exportForStudents(const folders::Folder& folder, const QString& path);

  QWidget* window_;
  Banner* banner_;
  Workspace& work_;
  JobQueue exporter_;
};

}  // namespace warpglass::gui
