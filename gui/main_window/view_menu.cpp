#include "gui/main_window/view_menu.hpp"

#include <algorithm>
#include <utility>

#include "gui/main_window/help_dialog.hpp"

namespace warpglass::gui {

ViewMenu::ViewMenu(QWidget* window, WindowOptions& options) : QMenu(window), options_(options) {
  setObjectName("viewMenu");
  addThemes();
  addSeparator();
  addZoom();
  addSeparator();
  addLanguages();
  addSeparator();
  addHelp();
}

void ViewMenu::addThemes() {
  auto* group = new QActionGroup(this);
  const auto offer = [&](ThemeChoice choice, const QString& title) {
    addChoice(this, group, title, choice == options_.theme, [this, choice] {
      options_.theme = choice;
      emit themeChosen();
    });
  };
  offer(ThemeChoice::system, tr("&System theme"));
  offer(ThemeChoice::light, tr("&Light"));
  offer(ThemeChoice::dark, tr("&Dark"));
  offer(ThemeChoice::highContrast, tr("&High contrast"));
}

void ViewMenu::addZoom() {
  // On many keyboards + needs Shift, and = is the same key without it.
  addCommand("largerText", tr("La&rger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [this] {
    if (options_.zoomPercent < zoomSteps.back())
      zoomTo(*std::ranges::upper_bound(zoomSteps, options_.zoomPercent));
  })->setEnabled(options_.zoomPercent < zoomSteps.back());
  addCommand("smallerText", tr("S&maller text"), {Qt::CTRL | Qt::Key_Minus}, [this] {
    if (options_.zoomPercent > zoomSteps.front())
      zoomTo(*(std::ranges::lower_bound(zoomSteps, options_.zoomPercent) - 1));
  })->setEnabled(options_.zoomPercent > zoomSteps.front());
  addCommand(
      "usualText",
      options_.zoomPercent == 100 ? tr("&Usual size") : tr("&Usual size (now %1%)").arg(options_.zoomPercent),
      {Qt::CTRL | Qt::Key_0}, [this] { zoomTo(100); });
}

void ViewMenu::addLanguages() {
  QMenu* menu = addMenu(tr("La&nguage"));
  menu->setObjectName("languageMenu");
  auto* group = new QActionGroup(this);
  const auto offer = [&](std::optional<Language> choice, const QString& title) {
    addChoice(menu, group, title, choice == options_.language, [this, choice] {
      if (std::exchange(options_.language, choice) != choice) emit wordingChosen();
    });
  };
  offer(std::nullopt, tr("&System"));
  // Each in its own words, for whoever cannot read the present ones.
  offer(Language::english, "English");
  offer(Language::chinese, "简体中文");
}

void ViewMenu::addHelp() {
  addCommand("showShortcuts", tr("&Keyboard shortcuts"), {Qt::Key_F1},
             [this] { HelpDialog::showShortcuts(parentWidget()); });
  addCommand("showGlossary", tr("&Glossary"), {}, [this] { HelpDialog::showGlossary(parentWidget()); });
  addCommand("showAbout", tr("&About Warpglass"), {}, [this] { HelpDialog::showAbout(parentWidget()); });
}

void ViewMenu::addChoice(QMenu* menu, QActionGroup* group, const QString& title, bool chosen,
                         const std::function<void()>& act) {
  QAction* action = group->addAction(menu->addAction(title, this, act));
  action->setCheckable(true);
  action->setChecked(chosen);
}

QAction* ViewMenu::addCommand(const char* name, const QString& title, const QList<QKeySequence>& keys,
                              const std::function<void()>& act) {
  QAction* action = addAction(title, this, act);
  action->setObjectName(name);
  action->setShortcuts(keys);
  action->setAutoRepeat(false);
  parentWidget()->addAction(action);
  return action;
}

void ViewMenu::zoomTo(int percent) {
  if (std::exchange(options_.zoomPercent, percent) != percent) emit wordingChosen();
}

}  // namespace warpglass::gui
