#include "gui/top_bar.hpp"

#include <QHBoxLayout>
#include <QPushButton>

#include "gui/controls.hpp"

namespace warpglass::gui {
namespace {

QPushButton* buttonFor(QAction* action) {
  auto* button = new QPushButton(action->text());
  button->setObjectName(action->objectName() + "Button");
  button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
  button->setFocusPolicy(Qt::TabFocus);
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
  return button;
}

QPushButton* buttonFor(QMenu* menu, const char* name, const QString& title) {
  auto* button = new QPushButton(title + "  ▾");
  button->setObjectName(name);
  button->setAccessibleName(QString(title).remove('&'));
  button->setFocusPolicy(Qt::TabFocus);
  button->setMenu(menu);
  return button;
}

}  // namespace

TopBar::TopBar(const FileCommands& files, QMenu* compare, QComboBox* places, int indent)
    : themes_(new QActionGroup(this)) {
  setObjectName("topBar");
  auto* name = new QLabel("Warpglass");
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(large.pointSizeF() * 1.35);
  name->setFont(large);

  auto* caption = new QLabel(tr("&Run on"));
  caption->setProperty("tone", "muted");
  caption->setBuddy(places);

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 9, 12, 9);
  row->setSpacing(8);
  // Spare room goes first to the name, which lines "Run on" up with the card below.
  name->setMaximumWidth(indent - 24);
  row->addWidget(name, 1000);
  row->addWidget(caption);
  row->addWidget(places);
  row->addStretch(1);
  row->addWidget(buttonFor(files.openAction()));
  row->addWidget(buttonFor(files.saveAction()));
  row->addWidget(buttonFor(compare, "compareButton", tr("Comp&are")));
  row->addWidget(buttonFor(files.exportMenu(), "exportButton", tr("&Export")));
  row->addWidget(buttonFor(makeThemeMenu(), "themeButton", tr("&Theme")));
}

void TopBar::addMenu(QMenu* menu, const char* name, const QString& title) {
  auto* row = static_cast<QHBoxLayout*>(layout());
  row->insertWidget(row->indexOf(findChild<QPushButton*>("openButton")), buttonFor(menu, name, title));
}

QMenu* TopBar::makeThemeMenu() {
  auto* menu = new QMenu(this);
  menu->setObjectName("themeMenu");
  // In the order of ThemeChoice.
  for (const QString& title : {tr("Follow the &system"), tr("&Light"), tr("&Dark")}) {
    themes_->addAction(menu->addAction(title))->setCheckable(true);
  }
  setThemeChoice(ThemeChoice::system);
  connect(themes_, &QActionGroup::triggered, this, &TopBar::themeChosen);
  return menu;
}

ThemeChoice TopBar::themeChoice() const {
  return static_cast<ThemeChoice>(themes_->actions().indexOf(themes_->checkedAction()));
}

void TopBar::setThemeChoice(ThemeChoice choice) {
  themes_->actions().at(static_cast<int>(choice))->setChecked(true);
}

}  // namespace warpglass::gui
