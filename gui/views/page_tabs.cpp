#include "gui/views/page_tabs.hpp"

#include <QShortcut>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"

namespace warpglass::gui {
namespace {

QString tabTip(std::string_view name, const QString& keys) {
  if (name == "times") return definingTip(keys, {"bound", "median", "spread"});
  if (name == "launch-map") return definingTip(keys, {"block", "grid"});
  if (name == "timeline") return definingTip(keys, {"stream"});
  if (name == "roofline") return definingTip(keys, {"intensity", "roofline"});
  if (name == "warps") return definingTip(keys, {"warp", "lane", "traced"});
  if (name == "source") return definingTip(keys, {"kernel"});
  if (name == "device") return definingTip(keys, {"sm", "dram", "l2"});
  return keys;
}

}  // namespace

PageTabs::PageTabs()
    : tabs_(new QTabBar), row_(new QHBoxLayout), spareRow_(new QHBoxLayout), stack_(new QStackedWidget) {
  setObjectName("card");
  tabs_->setObjectName("tabs");
  tabs_->setAccessibleName(tr("Views"));
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);
  tabs_->ensurePolished();  // or a tab chosen before the window shows leaves the bar at its unstyled height
  connect(tabs_, &QTabBar::currentChanged, this, &PageTabs::showCurrent);

  row_->setContentsMargins(10, 0, 10, 0);
  row_->addWidget(tabs_, 1);
  spareRow_->addStretch();

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 6);
  column->setSpacing(0);
  column->addLayout(row_);
  column->addWidget(makeRule());
  column->addLayout(spareRow_);
  column->addWidget(stack_, 1);
}

void PageTabs::add(std::string_view name, const QString& title, Page* page) {
  pages_.push_back(page);
  if (QWidget* controls = page->controls(); controls != nullptr && controls->parent() != this) {
    row_->addWidget(controls);
    controls->hide();
  }
  stack_->addWidget(page);
  const int index = tabs_->addTab(title);
  tabs_->setTabData(index, toQt(name));
  if (index >= 9) return;
  const QKeySequence keys(QString("Ctrl+%1").arg(index + 1));
  tabs_->setTabToolTip(index, tabTip(name, keys.toString(QKeySequence::NativeText)));
  new QShortcut(keys, this, [this, index] {
    if (tabs_->isTabVisible(index)) tabs_->setCurrentIndex(index);
  });
}

void PageTabs::present(const QString& name, const std::function<bool(const QString&)>& offered) {
  const QSignalBlocker quiet(this);
  for (const bool showing : {true, false}) {
    // The front tab changes between the two rounds, so that it is never a hidden one.
    for (int index = 0; index < tabs_->count(); ++index) {
      const QString each = tabs_->tabData(index).toString();
      if (offered(each) == showing && tabs_->isTabVisible(index) != showing)
        tabs_->setTabVisible(index, showing);
      if (each == name) tabs_->setCurrentIndex(index);
    }
  }
  placeControls();
}

Page* PageTabs::front() const {
  return pages_.at(tabs_->currentIndex());
}

void PageTabs::showCurrent() {
  QWidget* wanted = front()->controls();
  for (Page* page : pages_) {
    if (page->controls() != nullptr && page->controls() != wanted) page->controls()->hide();
  }
  if (wanted != nullptr) wanted->show();
  placeControls();
  stack_->setCurrentWidget(front());
  emit chosen(tabs_->tabData(tabs_->currentIndex()).toString());
}

void PageTabs::resizeEvent(QResizeEvent* event) {
  QFrame::resizeEvent(event);
  placeControls();
}

void PageTabs::placeControls() {
  constexpr int margins = 24;
  QWidget* controls = front()->controls();
  const bool beside =
      controls == nullptr || tabs_->sizeHint().width() + controls->sizeHint().width() + margins <= width();
  spareRow_->setContentsMargins(10, beside ? 0 : 6, 10, 0);
  QHBoxLayout* wanted = beside ? row_ : spareRow_;
  if (controls == nullptr || wanted->indexOf(controls) >= 0) return;
  (beside ? spareRow_ : row_)->removeWidget(controls);
  wanted->addWidget(controls);
}

}  // namespace warpglass::gui
