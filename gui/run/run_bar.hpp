#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "model/events.hpp"

namespace warpglass::gui {

/// The Run button, which is Cancel during a run, under that run's progress.
class RunBar : public QWidget {
  Q_OBJECT

 public:
  RunBar();

  void showIdle(bool canRun);
  void showStarting();
  void showProgress(const Progress& progress);
  void showCancelling();

 signals:
  void pressed();

 private:
  QLabel* status_;
  QProgressBar* progress_;
  QPushButton* button_;
  bool cancelling_ = false;
};

}  // namespace warpglass::gui
