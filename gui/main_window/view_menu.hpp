#pragma once

#include <QActionGroup>
#include <QMenu>

#include "gui/state/window_options.hpp"

namespace warpglass::gui {

/// The theme, the size of text and the language, and then the help.
class ViewMenu : public QMenu {
  Q_OBJECT

 public:
  /// It writes the user's choices into `options`.
  ViewMenu(QWidget* window, WindowOptions& options);

 signals:
  void themeChosen();

  /// Or the size of text. Widgets take both when they are made.
  void wordingChosen();

 private:
  void addThemes();
  void addZoom();
  void addLanguages();
  void addHelp();
  void addChoice(QMenu* menu, QActionGroup* group, const QString& title, bool chosen,
                 const std::function<void()>& act);
  QAction* addCommand(const char* name, const QString& title, const QList<QKeySequence>& keys,
                      const std::function<void()>& act);
  void zoomTo(int percent);

  WindowOptions& options_;
};

}  // namespace warpglass::gui
