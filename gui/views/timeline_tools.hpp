#pragma once

#include <QComboBox>

#include "gui/state/view_state.hpp"
#include "gui/views/page.hpp"

namespace warpglass::gui {

/// Chooses whose timeline is shown.
class TimelineTools : public Page {
  Q_OBJECT

 public:
  explicit TimelineTools(ViewState& state);

  void present(const Scene& scene) override;

 private:
  QComboBox* measurement_;
  std::vector<Message> names_;  ///< of the rows of measurement_
};

}  // namespace warpglass::gui
