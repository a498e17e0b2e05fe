#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "gui/state/view_state.hpp"
#include "gui/views/page.hpp"

namespace warpglass::gui {

/// What to sweep, and how to draw it.
class SweepTools : public Page {
  Q_OBJECT

 public:
  explicit SweepTools(ViewState& state);

  void present(const Scene& scene) override;

  void focusValues() { values_->setFocus(); }

 signals:

  void submitted();
  void zoomedOut();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showChoice();
  void validate();

  ViewState& state_;
  const ExperimentSpec* spec_ = nullptr;  ///< on screen
  QComboBox* parameter_;
  QLineEdit* values_;
  QPushButton* start_;
  QComboBox* axes_;
  QPushButton* zoomOut_;
  QLabel* remark_;  ///< the count of points, or the mistake
  QBoxLayout* parts_;
};

}  // namespace warpglass::gui
