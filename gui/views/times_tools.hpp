#pragma once

#include <QPushButton>

#include "gui/state/view_state.hpp"
#include "gui/views/page.hpp"

namespace warpglass::gui {

/// Turns between an experiment's main bars and all of them.
class TimesTools : public Page {
  Q_OBJECT

 public:
  explicit TimesTools(ViewState& state);
  void present(const Scene& scene) override;

 private:
  QPushButton* allBars_;
  std::string experiment_;
};

}  // namespace warpglass::gui
