#pragma once

#include <QFrame>
#include <QPointer>

#include "gui/main_window/file_commands.hpp"
#include "gui/state/comparisons.hpp"
#include "gui/state/run_history.hpp"

namespace warpglass::gui {

/// The Compare menu, the history behind it, and the strip that says what is being compared.
class CompareCommands : public QObject {
  Q_OBJECT

 public:
  CompareCommands(QWidget* window, Banner* banner, FileCommands* files, Session& session);

  QMenu* menu() const { return menu_; }

  /// For the window to lay out. It is hidden while nothing is compared.
  QWidget* strip() const { return strip_; }

  /// Brings the menu and the strip up to date with what is shown.
  void refresh();

 private:
  QAction* addAction(const char* name, const QString& title, const QString& keys,
                     const std::function<void()>& act);
  void makeStrip();
  void showHistory();
  void overlay(const std::vector<OpenedFile>& files);
  QString summary(const Comparisons::Shown& shown) const;

  QWidget* window_;
  Banner* banner_;
  FileCommands* files_;
  Session& session_;
  Comparisons& comparisons_;
  bool toldOfHistoryFailure_ = false;
  QMenu* menu_;
  QAction* pin_ = nullptr;
  QAction* clear_ = nullptr;
  QFrame* strip_;
  QLabel* summary_;
  QPointer<QWidget> historyList_;
};

}  // namespace warpglass::gui
