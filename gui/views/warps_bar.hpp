#pragma once

#include <QWidget>

#include "gui/state/warp_tracer.hpp"

class QBoxLayout;
class QComboBox;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace warpglass::gui {

/// The buttons and fields above the picture of a traced view.
class WarpsBar : public QWidget {
  Q_OBJECT

 public:
  explicit WarpsBar(WarpTracer& tracer);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* makeStepper();
  QWidget* makeSizer();
  QWidget* makePickers();
  /// Gives the tracer what the fields now hold.
  void submit();
  void present();
  void showKernels();

  WarpTracer& tracer_;
  std::vector<WarpTracer::Kernel> listed_;
  QBoxLayout* row_;
  QWidget* stepper_ = nullptr;
  QPushButton* back_ = nullptr;
  QPushButton* play_ = nullptr;
  QPushButton* forward_ = nullptr;
  QWidget* warpChooser_ = nullptr;
  QSpinBox* block_ = nullptr;
  QSpinBox* warp_ = nullptr;
  QWidget* sizer_ = nullptr;
  QPushButton* fullSize_ = nullptr;
  QProgressBar* progress_ = nullptr;
  std::array<QComboBox*, 2> pickers_{};
};

}  // namespace warpglass::gui
