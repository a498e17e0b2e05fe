#include "gui/main_window/side_bar.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>

#include "gui/main_window/experiment_list.hpp"
#include "gui/main_window/settings_form.hpp"
#include "gui/state/draft.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

SideBar::SideBar(Forms& forms, const QList<QWidget*>& foot)
    : forms_(forms),
      list_(new ExperimentList),
      stack_(new QStackedWidget),
      noForm_(plainLabel("unknownExperiment", "muted")) {
  setFixedWidth(fontMetrics().horizontalAdvance('0') * 34);
  setFocusProxy(list_);
  stack_->setMinimumHeight(fontMetrics().height() * 12);
  stack_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  noForm_->setAlignment(Qt::AlignTop);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(10);
  column->addWidget(list_);
  column->addWidget(makeRule());
  column->addWidget(stack_, 1);
  for (const std::string& id : forms_.ids()) makePage(id);
  stack_->addWidget(noForm_);
  for (QWidget* widget : foot)
    column->addWidget(widget);  // last, since Tab follows the order in which widgets are added

  connect(list_, &ExperimentList::chosen, this,
          [this](const QString& id) { forms_.choose(id.toStdString()); });
  connect(&forms_, &Forms::followed, this, &SideBar::makePage);
  connect(&forms_, &Forms::listChanged, this, &SideBar::fillList);
  connect(&forms_, &Forms::chosenChanged, this, &SideBar::showChosen);
  fillList();
}

void SideBar::makePage(const std::string& id) {
  auto* page = new SettingsForm(forms_.of(id));
  delete std::exchange(pages_[id], page);
  connect(page, &SettingsForm::submitted, this, &SideBar::submitted);
  stack_->addWidget(page);
}

void SideBar::step(int direction) {
  list_->step(direction);
}

void SideBar::focusError() {
  if (forms_.experiment() != nullptr) pages_.at(forms_.chosenId())->focusError();
}

void SideBar::fillList() {
  const QSignalBlocker quiet(list_);
  list_->clear();
  for (const std::string& id : forms_.ids()) {
    const ExperimentSpec& about = forms_.of(id).spec();
    list_->add(toQt(about.id), phrase(about.title), phrase(about.section), phrase(about.summary));
  }
  for (const Forms::Extra& each : forms_.extras())
    list_->add(toQt(each.id), phrase(each.title), tr("From files"),
               namesFile(each.id) ? toQt(each.id) : QString());
  showChosen();
}

void SideBar::showChosen() {
  const std::string& id = forms_.chosenId();
  list_->select(toQt(id));
  noForm_->setText(
      namesFile(id)
          ? tr("This is a file of your own. Its launches are on the Program tab, or with no main() on the "
               "Arguments tab.")
          : tr("These results can be shown. To run their experiment, open its folder, or use a newer "
               "Warpglass."));
  stack_->setCurrentWidget(pages_.contains(id) ? static_cast<QWidget*>(pages_.at(id)) : noForm_);
}

}  // namespace warpglass::gui
