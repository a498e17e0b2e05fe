#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <vector>

namespace warpglass::gui {

/// Every key of the program. A test fails if the window binds one that is not here.
class ShortcutList {
  Q_DECLARE_TR_FUNCTIONS(warpglass::gui::ShortcutList)

 public:
  struct Row {
    QStringList keys;  ///< each as QKeySequence reads it
    QString does;
  };

  struct Group {
    QString title;
    std::vector<Row> rows;
  };

  static std::vector<Group> groups();

 private:
  static Group running();
  static Group looking();
  static Group teaching();
  static Group files();
  static Group kernels();
  static Group window();
};

}  // namespace warpglass::gui
