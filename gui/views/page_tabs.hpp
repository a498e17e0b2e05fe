#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

#include "gui/views/page.hpp"

namespace warpglass::gui {

/// The card that holds the pages.
class PageTabs : public QFrame {
  Q_OBJECT

 public:
  PageTabs();

  /// Up to the ninth, the nth page also gets the shortcut Ctrl+n. `name` is the view's, as in `roofline`.
  void add(std::string_view name, const QString& title, Page* page);

  /// Shows the tabs that are `offered`, with the page of this name in front. It emits nothing.
  void present(const QString& name, const std::function<bool(const QString&)>& offered);
  Page* front() const;

 signals:
  /// The user turned to another tab.
  void chosen(const QString& name);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showCurrent();

  /// Beside the tabs; or under them, in a window so narrow that they would hide a tab.
  void placeControls();

  QTabBar* tabs_;
  QHBoxLayout* row_;
  QHBoxLayout* spareRow_;
  QStackedWidget* stack_;
  std::vector<Page*> pages_;
};

}  // namespace warpglass::gui
