#pragma once

#include <QComboBox>
#include <QPushButton>

#include "gui/state/view_state.hpp"
#include "gui/views/page.hpp"

namespace warpglass::gui {

/// Which kernel to map, and the buttons that map it and take its best launch.
class LaunchMapTools : public Page {
  Q_OBJECT

 public:
  explicit LaunchMapTools(ViewState& state);

  void present(const Scene& scene) override;

 signals:

  void submitted();

  /// With the block and the grid.
  void bestChosen(const warpglass::Params& launch);

 private:
  ViewState& state_;
  std::pair<const ExperimentSpec*, std::string> shown_;  ///< the experiment and its mapped variant
  Params best_;
  QComboBox* kernel_;
  QPushButton* start_;
  QPushButton* useBest_;
};

}  // namespace warpglass::gui
