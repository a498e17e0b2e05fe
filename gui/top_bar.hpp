#pragma once

#include <QActionGroup>
#include <QComboBox>
#include <QFrame>

#include "gui/file_commands.hpp"
#include "gui/style.hpp"

namespace warpglass::gui {

/// Where to run, the file commands, comparing and the theme.
class TopBar : public QFrame {
  Q_OBJECT

 public:
  /// `indent` is where the choice of place begins.
  TopBar(const FileCommands& files, QMenu* compare, QComboBox* places, int indent);

  /// Adds a menu before the file commands.
  void addMenu(QMenu* menu, const char* name, const QString& title);

  ThemeChoice themeChoice() const;
  void setThemeChoice(ThemeChoice choice);

 signals:
  void themeChosen();

 private:
  QMenu* makeThemeMenu();

  QActionGroup* themes_;
};

}  // namespace warpglass::gui
