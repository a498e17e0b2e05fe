#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

#include "gui/pages/page.hpp"

namespace warpglass::gui {

/// The card that holds the pages. Only the page in front is kept up to date.
class PageTabs : public QFrame {
  Q_OBJECT

 public:
  PageTabs();

  /// The nth page also gets the shortcut Ctrl+n.
  void add(const QString& title, Page* page);

  void present(Scene scene);

 private:
  void showCurrent();

  QTabBar* tabs_;
  QHBoxLayout* row_;
  QStackedWidget* stack_;
  std::vector<Page*> pages_;
  Scene scene_;
};

}  // namespace warpglass::gui
