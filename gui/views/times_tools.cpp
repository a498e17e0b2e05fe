#include "gui/views/times_tools.hpp"

#include <QHBoxLayout>
#include <QShortcut>

#include "gui/widgets/controls.hpp"
#include "report/main_point.hpp"

namespace warpglass::gui {

TimesTools::TimesTools(ViewState& state) : allBars_(makeButton("allBars", tr("Show all bars"), {})) {
  allBars_->setCheckable(true);
  const QKeySequence keys(tr("Ctrl+Shift+A"));
  allBars_->setToolTip(keys.toString(QKeySequence::NativeText));
  new QShortcut(keys, allBars_, [this] { allBars_->click(); });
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
  allBars_->setText(scene.allBars ? tr("Show the main bars") : tr("Show all %1 bars").arg(all));
}

}  // namespace warpglass::gui
