#pragma once

#include <QDialog>

#include "compiler/installer.hpp"
#include "gui/state/job_queue.hpp"

class QLabel;
class QProgressBar;

namespace warpglass::gui {

/// Asks whether to get NVIDIA's compilers, and then gets them. Closing it stops the download.
class CompilerDialog : public QDialog {
  Q_OBJECT

 public:
  explicit CompilerDialog(QWidget* parent);

 signals:
  void installed();

 private:
  void install();
  void end(const std::optional<Message>& failure, const Message& outcome);

  compiler::Installer installer_;
  QLabel* outcome_;
  QProgressBar* progress_;
  QPushButton* accept_;
  QPushButton* close_;
  JobQueue jobs_;
};

}  // namespace warpglass::gui
