#pragma once

#include "gui/state/view_state.hpp"
#include "gui/views/page.hpp"

class QPushButton;

namespace warpglass::gui {

/// Chooses which bytes the roofline divides a kernel's operations by.
class RooflineTools : public Page {
  Q_OBJECT

 public:
  explicit RooflineTools(ViewState& state);

  void present(const Scene& scene) override;

 private:
  QPushButton* leastBytes_;
};

}  // namespace warpglass::gui
