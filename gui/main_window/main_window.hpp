#pragma once

#include <QWidget>

#include "gui/state/session.hpp"

class QMenu;
class QPushButton;
class QSplitter;

namespace warpglass::gui {

class Banner;
class CompareCommands;
class EditorPane;
class FileCommands;
class RunBar;
class SideBar;
class TopBar;
class ViewArea;

/// Lays out the parts that show a session. It keeps no state of its own.
class MainWindow : public QWidget {
  Q_OBJECT

 public:
  /// The session must outlive it.
  explicit MainWindow(Session& session);

  Session& session() const { return session_; }
  Banner& banner() const { return *banner_; }
  void addMenu(QMenu* menu, const char* name, const QString& title);
  void openFiles(const QStringList& paths);

  /// Whether it has a run or an export under way.
  bool isBusy() const;
  /// Whether the user has chosen a language or a size of text that it was not made with.
  bool isOutdated() const;
  /// Those of the session, with this window's size and focus.
  WindowOptions options() const;

 signals:
  /// Comes again at the end of whatever made it busy.
  void outdated();
  void lessonOpened(const QString& path);

 protected:
  bool event(QEvent* event) override;

 private:
  void layOut();
  void connectParts();
  void addShortcuts();
  void runOrCancel();
  void openKernel(const QString& path);
  void openFolder(const QString& path);
  void useTheme();
  void present();
  void placeEditor();
  void offerExports();

  Session& session_;
  const std::pair<int, std::optional<Language>> madeWith_;  ///< the size of text and the language
  Banner* banner_;
  FileCommands* files_;
  CompareCommands* compare_;
  RunBar* runBar_;
  QPushButton* reopener_;  ///< leads back to a closed editor
  SideBar* sideBar_;
  EditorPane* editor_;
  ViewArea* views_;
  QSplitter* panes_;
  TopBar* topBar_ = nullptr;
};

}  // namespace warpglass::gui
