#include "gui/views/times_tools.hpp"

#include <QHBoxLayout>

#include "gui/widgets/controls.hpp"
#include "report/main_point.hpp"

namespace warpglass::gui {

TimesTools::TimesTools(ViewState& state)
    : allBars_(makeButton("allBars", tr("Show all bars"), tr("Ctrl+Shift+A"))) {
  allBars_->setCheckable(true);
  connect(allBars_, &QPushButton::clicked, this,
          [this, &state](bool all) { state.showAllBars(experiment_, all); });
  auto* row = new QHBoxLayout(this);
  row->addStretch();
  row->addWidget(allBars_);
}

void TimesTools::present(const Scene& scene) {
  experiment_ = scene.results->start.request.experiment;
  const std::size_t all = scene.results->measurements.size();
  setVisible(main_part(*scene.results).measurements.size() < all);
  allBars_->setChecked(scene.allBars);
  const QKeySequence keys = allBars_->shortcut();  // a new text would clear it
  allBars_->setText(scene.allBars ? tr("Show the main bars") : tr("Show all %1 bars").arg(all));
  allBars_->setShortcut(keys);
}

}  // namespace warpglass::gui
