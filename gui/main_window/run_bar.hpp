#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "model/events.hpp"

namespace warpglass::gui {

/// Run, which is Cancel during a run, and Sweep, under that run's progress.
class RunBar : public QWidget {
  Q_OBJECT

 public:
  RunBar();

  void showIdle(bool canRun);
  void showStarting();
  void showProgress(const Progress& progress);
  void showCancelling();

  /// Says what has just been put in the form, until the next run. Empty words take it away.
  void showLoaded(const QString& words);

 signals:
  void pressed();
  void sweepPressed();

 private:
  QLabel* loaded_;
  QLabel* status_;
  QProgressBar* progress_;
  QPushButton* button_;
  QPushButton* sweep_;
  bool cancelling_ = false;
};

}  // namespace warpglass::gui
