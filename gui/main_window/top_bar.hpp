#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>

#include "gui/main_window/file_commands.hpp"

namespace warpglass::gui {

/// Where to run, and the menus. As room runs short it drops the program's name, and then takes two rows.
class TopBar : public QFrame {
  Q_OBJECT

 public:
  /// `indent` is where the choice of place begins.
  TopBar(const FileCommands& files, QMenu* compare, QMenu* view, QComboBox* places, int indent);

  /// Adds a menu before the file commands.
  void addMenu(QMenu* menu, const char* name, const QString& title);

  QSize minimumSizeHint() const override;

 signals:
  void deviceChosen();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QLabel* name_;
  QComboBox* places_;
  QBoxLayout* rows_;
  QHBoxLayout* where_;
  QHBoxLayout* commands_;
  int addedMenus_ = 0;
};

}  // namespace warpglass::gui
