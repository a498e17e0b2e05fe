#include "gui/top_bar.hpp"

#include <QHBoxLayout>
#include <QPushButton>
#include <algorithm>

#include "gui/controls.hpp"
#include "gui/text.hpp"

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

QString titleOf(const Offer& offer, bool severalGpus) {
  if (offer.place.kind == Place::Kind::cpuOnly) return TopBar::tr("This computer · CPU only");
  if (!offer.machine.gpu) return TopBar::tr("This computer · CPU only (no GPU)");
  const QString gpu = toQt(offer.machine.gpu->short_name());
  return severalGpus ? TopBar::tr("This computer · GPU %1: %2").arg(offer.place.device).arg(gpu)
                     : TopBar::tr("This computer · %1").arg(gpu);
}

}  // namespace

TopBar::TopBar(const FileCommands& files, int indent)
    : places_(new Picker("runOn", tr("Run on"))), themes_(new QActionGroup(this)) {
  setObjectName("topBar");
  auto* name = new QLabel("Warpglass");
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(large.pointSizeF() * 1.35);
  name->setFont(large);
  name->setFixedWidth(indent - 24);

  auto* caption = new QLabel(tr("&Run on"));
  caption->setProperty("tone", "muted");
  caption->setBuddy(places_);
  places_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  places_->addItem(tr("This computer · looking for a GPU…"));
  connect(places_, &QComboBox::activated, this, &TopBar::offerChosen);

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 9, 12, 9);
  row->setSpacing(8);
  row->addWidget(name);
  row->addWidget(caption);
  row->addWidget(places_);
  row->addStretch();
  row->addWidget(buttonFor(files.openAction()));
  row->addWidget(buttonFor(files.saveAction()));
  row->addWidget(buttonFor(files.exportMenu(), "exportButton", tr("&Export")));
  row->addWidget(buttonFor(makeThemeMenu(), "themeButton", tr("&Theme")));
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

void TopBar::setOffers(const std::vector<Offer>& offers, const Place& wanted) {
  const auto gpus =
      std::ranges::count_if(offers, [](const Offer& offer) { return offer.machine.gpu.has_value(); });
  places_->clear();
  for (const Offer& offer : offers) {
    places_->addItem(titleOf(offer, gpus > 1));
    if (offer.place == wanted) places_->setCurrentIndex(places_->count() - 1);
  }
}

ThemeChoice TopBar::themeChoice() const {
  return static_cast<ThemeChoice>(themes_->actions().indexOf(themes_->checkedAction()));
}

void TopBar::setThemeChoice(ThemeChoice choice) {
  themes_->actions().at(static_cast<int>(choice))->setChecked(true);
}

}  // namespace warpglass::gui
