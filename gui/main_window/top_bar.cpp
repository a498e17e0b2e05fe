#include "gui/main_window/top_bar.hpp"

#include <QHBoxLayout>
#include <QPushButton>

#include "gui/main_window/recent_files.hpp"

namespace warpglass::gui {
namespace {

constexpr QMargins barMargins(16, 9, 12, 9);
constexpr int barSpacing = 6;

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
  auto* button = new QPushButton(title + " ▾");
  button->setObjectName(name);
  button->setAccessibleName(QString(title).remove('&'));
  button->setFocusPolicy(Qt::TabFocus);
  button->setMenu(menu);
  return button;
}

}  // namespace

TopBar::TopBar(const FileCommands& files, QMenu* compare, QMenu* view, QComboBox* places, int indent)
    : name_(new QLabel("Warpglass")),
      places_(places),
      rows_(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      where_(new QHBoxLayout),
      commands_(new QHBoxLayout) {
  setObjectName("topBar");
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(large.pointSizeF() * 1.35);
  name_->setFont(large);

  auto* caption = new QLabel(tr("&Run on"));
  caption->setProperty("tone", "muted");
  caption->setBuddy(places);

  rows_->setContentsMargins(barMargins);
  rows_->setSpacing(barSpacing);
  rows_->addLayout(where_, 1);
  rows_->addLayout(commands_);
  // Spare room goes first to the name, which lines "Run on" up with the card below.
  name_->setMaximumWidth(indent - barMargins.left() - barSpacing);
  where_->addWidget(name_, 1000);
  where_->addWidget(caption);
  where_->addWidget(places);
  auto* device = new QPushButton(tr("Device"));
  device->setObjectName("deviceButton");
  device->setToolTip(tr("Describes its CPU, its GPU and their ceilings (Ctrl+9)"));
  device->setFocusPolicy(Qt::TabFocus);
  connect(device, &QPushButton::clicked, this, &TopBar::deviceChosen);
  where_->addWidget(device);
  where_->addStretch(1);

  QPushButton* recent = buttonFor(files.recent(), "recentButton", tr("Recent files"));
  recent->setText("▾");
  recent->setShortcut(Qt::ALT | Qt::Key_O);
  recent->setToolTip(tr("Recent files (Alt+O)"));
  auto* opening = new QHBoxLayout;
  commands_->addLayout(opening);
  opening->setSpacing(0);
  opening->addWidget(buttonFor(files.openAction()));
  opening->addWidget(recent);
  commands_->addWidget(buttonFor(files.saveAction()));
  commands_->addWidget(buttonFor(compare, "compareButton", tr("Comp&are")));
  commands_->addWidget(buttonFor(files.exportMenu(), "exportButton", tr("&Export")));
  commands_->addWidget(buttonFor(view, "viewButton", tr("V&iew")));  // Alt+V is the editor's Revert
}

void TopBar::addMenu(QMenu* menu, const char* name, const QString& title) {
  commands_->insertWidget(addedMenus_++, buttonFor(menu, name, title));
}

QSize TopBar::minimumSizeHint() const {
  return {commands_->minimumSize().width() + barMargins.left() + barMargins.right(),
          QFrame::minimumSizeHint().height()};
}

void TopBar::resizeEvent(QResizeEvent* event) {
  QFrame::resizeEvent(event);
  // By the usual length of a place's name, so that choosing another does not move the bar about.
  const int forPlace = places_->minimumWidth() * 3 / 2 + where_->itemAt(3)->sizeHint().width();
  const int spare = width() - minimumSizeHint().width() - forPlace;
  const bool oneRow = spare >= 0;
  name_->setVisible(!oneRow || spare >= 2 * name_->sizeHint().width());
  rows_->setDirection(oneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

}  // namespace warpglass::gui
