#include "gui/lessons/step_settings.hpp"

#include <QLineEdit>
#include <QVBoxLayout>

#include "experiments/planner.hpp"
#include "gui/main_window/settings_form.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

StepSettings::StepSettings(const Catalogue& catalogue)
    : catalogue_(catalogue), column_(new QVBoxLayout(this)) {
  constexpr int pauseMs = 500;
  setObjectName("stepSettings");
  setFixedWidth(fontMetrics().horizontalAdvance('0') * 37);
  setBackgroundRole(QPalette::Window);
  setAutoFillBackground(true);
  QPushButton* restore = makeButton("restoreStep", tr("Back to the lesson's settings"), tr("Ctrl+R"));
  connect(restore, &QPushButton::clicked, this, &StepSettings::restoreChosen);
  column_->addWidget(restore);
  pause_.setSingleShot(true);
  pause_.setInterval(pauseMs);
  connect(&pause_, &QTimer::timeout, this, &StepSettings::submit);
}

void StepSettings::load(const Setup& setup) {
  if (form_ == nullptr || setup.request.experiment != setup_.request.experiment) {
    delete form_;
    state_ = new FormState(catalogue_.find(setup.request.experiment));
    form_ = new SettingsForm(*state_);
    state_->setParent(form_);
    column_->insertWidget(0, form_, 1);
    form_->show();  // now, so that a field can take the focus
    connect(state_, &FormState::edited, &pause_, qOverload<>(&QTimer::start));
    connect(form_, &SettingsForm::submitted, this, &StepSettings::submit);
  }
  setup_ = setup;
  state_->load(setup.request);
  pause_.stop();
}

void StepSettings::setMachine(const Machine& machine) {
  if (form_ != nullptr) state_->setMachine(machine);
}

void StepSettings::offer(const RecordedValues& values) {
  if (form_ != nullptr) state_->offer(values);
}

void StepSettings::focusFirstField() {
  for (auto* field : findChildren<QLineEdit*>()) {
    if (field->isVisible()) return field->setFocus(Qt::TabFocusReason);
  }
}

void StepSettings::submit() {
  pause_.stop();
  if (!state_->check().request) return;  // the mistake shows beside its field
  Setup next = setup_;
  next.request = *state_->check().request;
  next.request.sweeps = setup_.request.sweeps;
  if (next.view == View::launchMap) {
    // With no teaching kernel ticked there is no map, and the run then says so.
    failure_of([&] { next.request = launch_map(catalogue_.find(next.request.experiment), next.request); });
  }
  emit changed(next);
}

}  // namespace warpglass::gui
