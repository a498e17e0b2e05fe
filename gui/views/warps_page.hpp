#pragma once

#include "gui/state/view_state.hpp"
#include "gui/state/warp_tracer.hpp"
#include "gui/views/page.hpp"

class QButtonGroup;

namespace warpglass::gui {

class ChartView;

/// The Warps tab: the tracer's figure, and the choice between one warp's lanes and a launch's coverage.
class WarpsPage : public Page {
  Q_OBJECT

 public:
  WarpsPage(WarpTracer& tracer, ViewState& views);

  void present(const Scene& scene) override;
  QWidget* controls() override { return modes_; }

 private:
  void draw();

  WarpTracer& tracer_;
  ViewState& views_;
  ChartView* chart_;
  QWidget* modes_;
  QButtonGroup* mode_;
};

}  // namespace warpglass::gui
