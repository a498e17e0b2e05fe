#include "gui/pages/page_tabs.hpp"

#include <QShortcut>

#include "gui/controls.hpp"

namespace warpglass::gui {

PageTabs::PageTabs() : tabs_(new QTabBar), row_(new QHBoxLayout), stack_(new QStackedWidget) {
  setObjectName("card");
  tabs_->setObjectName("tabs");
  tabs_->setAccessibleName(tr("Views"));
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);
  connect(tabs_, &QTabBar::currentChanged, this, &PageTabs::showCurrent);

  auto* head = new QWidget;
  head->setLayout(row_);
  row_->setContentsMargins(10, 0, 10, 0);
  row_->addWidget(tabs_, 1);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 6);
  column->setSpacing(0);
  column->addWidget(head);
  column->addWidget(makeRule());
  column->addWidget(stack_, 1);
}

void PageTabs::add(const QString& title, Page* page) {
  pages_.push_back(page);
  if (QWidget* controls = page->controls()) {
    row_->addWidget(controls);
    controls->hide();
  }
  stack_->addWidget(page);
  const int index = tabs_->addTab(title);
  const QKeySequence keys(QString("Ctrl+%1").arg(index + 1));
  tabs_->setTabToolTip(index, keys.toString(QKeySequence::NativeText));
  new QShortcut(keys, this, [this, index] { tabs_->setCurrentIndex(index); });
}

void PageTabs::present(Scene scene) {
  scene_ = std::move(scene);
  showCurrent();
}

void PageTabs::showCurrent() {
  Page* current = pages_.at(tabs_->currentIndex());
  for (Page* page : pages_) {
    if (page != current && page->controls() != nullptr) page->controls()->hide();
  }
  if (current->controls() != nullptr) current->controls()->show();
  stack_->setCurrentWidget(current);
  current->present(scene_);
}

}  // namespace warpglass::gui
