#pragma once

#include "gui/state/view_state.hpp"
#include "gui/state/warp_tracer.hpp"
#include "gui/views/page.hpp"

namespace warpglass::gui {

class ChartView;

/// The tabs of all the traced views. It follows the tracer, and so needs nothing from a scene.
class WarpsPage : public Page {
  Q_OBJECT

 public:
  WarpsPage(WarpTracer& tracer, ViewState& views);
  void present(const Scene&) override {}

 private:
  void draw();

  WarpTracer& tracer_;
  ChartView* chart_;
};

}  // namespace warpglass::gui
