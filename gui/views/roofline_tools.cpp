#include "gui/views/roofline_tools.hpp"

#include <QHBoxLayout>
#include <QPushButton>
#include <algorithm>

#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

RooflineTools::RooflineTools(ViewState& state)
    : leastBytes_(makeButton("leastBytes", tr("Count the least b&ytes"), {})) {
  leastBytes_->setCheckable(true);
  leastBytes_->setToolTip(
      tr("Places each kernel by the bytes that the work needs, and not by those that it asks for"));
  connect(leastBytes_, &QPushButton::clicked, &state, &ViewState::countLeastBytes);
  auto* row = new QHBoxLayout(this);
  row->addStretch();
  row->addWidget(leastBytes_);
}

void RooflineTools::present(const Scene& scene) {
  setVisible(std::ranges::any_of(scene.results->measurements,
                                 [](const Measurement& each) { return each.analysis && each.flops > 0; }));
  leastBytes_->setChecked(scene.leastBytes);
}

}  // namespace warpglass::gui
