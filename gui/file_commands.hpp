#pragma once

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <functional>

#include "gui/banner.hpp"
#include "gui/exports.hpp"

namespace warpglass::gui {

/// Open, Save and the Export menu: their actions, their file pickers, and what they report.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  /// `figure` gives what is on screen.
  FileCommands(QWidget* window, Banner* banner, std::function<Figure()> figure);

  QAction* openAction() const { return open_; }
  QAction* saveAction() const { return save_; }
  QMenu* exportMenu() const { return menu_; }

  void setHasResults(bool hasResults);
  void setExportSize(QSize size);
  void openFiles(const QStringList& paths);

 signals:
  void opened(const warpglass::Results& results);

 private:
  QAction* makeAction(const char* name, const QString& title, const QString& keys,
                      const std::function<void()>& act);
  void addSizes();
  void askToOpen();
  void askToWrite(const QString& kind, const QString& suffix);
  void report(const QString& done, const std::function<void()>& work);

  QWidget* window_;
  Banner* banner_;
  std::function<Figure()> figure_;
  QAction* open_ = nullptr;
  QAction* save_ = nullptr;
  QMenu* menu_;
  QMenu* sizeMenu_ = nullptr;
  QActionGroup* sizes_;
  QList<QAction*> needResults_;
  QSize size_ = defaultExportSize;
  QString folder_;  ///< where the last picker ended
};

}  // namespace warpglass::gui
