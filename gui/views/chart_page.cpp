#include "gui/views/chart_page.hpp"

#include <QVBoxLayout>
#include <algorithm>

#include "gui/charts/chart_view.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "report/comparison.hpp"

namespace warpglass::gui {

ChartPage::ChartPage(View view, Page* tools, QWidget* beside)
    : view_(view),
      tools_(tools),
      beside_(beside),
      chart_(new ChartView),
      summary_(plainLabel("summary", "note")),
      noGpu_(plainLabel("noGpu", "note")) {
  chart_->setObjectName("chart");
  connect(chart_, &ChartView::pointClicked, this, &ChartPage::pointClicked);
  connect(chart_, &ChartView::zoomChosen, this, &ChartPage::zoomChosen);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 6, 8, 2);
  column->setSpacing(2);
  if (tools_ != nullptr) {
    tools_->layout()->setContentsMargins(16, 2, 2, 0);
    column->addWidget(tools_);
  }
  column->addWidget(summary_);
  column->addWidget(chart_, 1);
  column->addWidget(noGpu_);
}

void ChartPage::present(const Scene& scene) {
  if (tools_ != nullptr) tools_->present(scene);
  chart_->setFigure(scene.figure());
  const std::vector<Measurement>& measurements = scene.results->measurements;
  const bool introduce = view_ == View::times && scene.spec != nullptr && measurements.empty();
  showText(summary_, introduce ? phrase(scene.spec->summary) : QString());

  // A chart with GPU measurements shows them, or gives the reason for having no times.
  const bool covered = std::ranges::count(measurements, Processor::gpu, &Measurement::processor) > 0;
  const bool gpuOnly = scene.spec != nullptr &&
                       std::ranges::count(scene.spec->variants, Role::baseline, &VariantSpec::role) == 0;
  const bool timed = std::ranges::any_of(measurements, is_timed);
  const bool explain = scene.machine && scene.machine->no_gpu && (gpuOnly ? !timed : !covered);
  QString pattern =
      view_ == View::launchMap ? tr("Mapping launches needs a GPU. %1") : tr("Only the CPU is measured. %1");
  if (gpuOnly) pattern = tr("This experiment needs a GPU. %1 Choose a recording under “Run on” to see it.");
  showText(noGpu_, explain ? pattern.arg(toQt(*scene.machine->no_gpu)) : QString());
}

}  // namespace warpglass::gui
