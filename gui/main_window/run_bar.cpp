#include "gui/main_window/run_bar.hpp"

#include <QVBoxLayout>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

RunBar::RunBar()
    : loaded_(plainLabel("loaded", "muted")),
      status_(plainLabel("runStatus", "muted")),
      progress_(new QProgressBar),
      button_(new QPushButton),
      sweep_(makeButton("sweep", tr("Sweep"), Qt::Key_F6)) {
  progress_->setObjectName("progress");
  progress_->setAccessibleName(tr("Progress of the run"));
  progress_->setTextVisible(false);
  button_->setObjectName("run");
  button_->setAutoDefault(true);  // so that Enter presses it
  connect(button_, &QPushButton::clicked, this, &RunBar::pressed);
  sweep_->setToolTip(tr("Measures a range of values, as chosen on the Sweep tab"));
  connect(sweep_, &QPushButton::clicked, this, &RunBar::sweepPressed);

  auto* buttons = new QHBoxLayout;
  buttons->addWidget(button_, 1);
  buttons->addWidget(sweep_);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(loaded_);
  column->addWidget(status_);
  column->addWidget(progress_);
  column->addLayout(buttons);
  loaded_->hide();
  showIdle(true);
}

void RunBar::showIdle(bool canRun) {
  status_->hide();
  progress_->hide();
  button_->setText(tr("Run   F5"));
  button_->setAccessibleName(tr("Run"));
  button_->setEnabled(canRun);
  sweep_->setEnabled(canRun);
  setTone(button_, "primary");
}

void RunBar::showStarting() {
  cancelling_ = false;
  loaded_->hide();
  showText(status_, tr("Starting…"));
  progress_->setRange(0, 1);
  progress_->reset();
  progress_->show();
  button_->setText(tr("Cancel   Esc"));
  button_->setAccessibleName(tr("Cancel"));
  setTone(button_, "stop");
}

void RunBar::showProgress(const Progress& progress) {
  if (cancelling_) return;
  progress_->setRange(0, progress.total);
  progress_->setValue(progress.done);
  if (progress.total == 0) {  // it says what is waited for, and the bar shows no share
    status_->setText(sentence(progress.label));
    return;
  }
  const int current = std::min(progress.done + 1, progress.total);
  status_->setText(tr("%1 of %2: %3").arg(current).arg(progress.total).arg(toQt(progress.label)));
}

void RunBar::showLoaded(const QString& words) {
  showText(loaded_, words);
}

void RunBar::showCancelling() {
  cancelling_ = true;
  status_->setText(progress_->maximum() == 0 ? tr("Stopping…") : tr("Stopping after this sample…"));
}

}  // namespace warpglass::gui
