#pragma once

#include <QDialog>

namespace warpglass::gui {

/// A page to read beside the window, which goes on working. Asking for one again raises it.
class HelpDialog : public QDialog {
  Q_OBJECT

 public:
  static void showShortcuts(QWidget* window);
  static void showGlossary(QWidget* window);
  static void showAbout(QWidget* window);

 private:
  HelpDialog(QWidget* window, const QString& html, int lines);
  static void showPage(QWidget* window, const char* name, const QString& title, const QString& html,
                       int lines);
};

}  // namespace warpglass::gui
