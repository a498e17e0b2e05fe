#include "gui/pages/times_page.hpp"

#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>
#include <algorithm>

#include "gui/charts/chart_view.hpp"
#include "gui/controls.hpp"
#include "gui/text.hpp"

namespace warpglass::gui {

TimesPage::TimesPage()
    : chart_(new ChartView),
      summary_(plainLabel("summary", "note")),
      noGpu_(plainLabel("noGpu", "note")),
      switch_(new QWidget),
      metrics_(new QButtonGroup(this)) {
  chart_->setObjectName("chart");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 6, 8, 2);
  column->setSpacing(2);
  column->addWidget(summary_);
  column->addWidget(chart_, 1);
  column->addWidget(noGpu_);

  auto* row = new QHBoxLayout(switch_);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(2);
  const auto offer = [&](Metric which, const char* name, const QString& title, const QString& help) {
    auto* button = new QPushButton(title);
    button->setObjectName(name);
    button->setToolTip(help);
    button->setProperty("tone", "quiet");
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    metrics_->addButton(button, static_cast<int>(which));
    row->addWidget(button);
  };
  offer(Metric::endToEnd, "metric-end-to-end", tr("End to end"),
        tr("From inputs on the host to results on the host"));
  offer(Metric::kernel, "metric-kernel", tr("Kernel time"), tr("The work alone, without copies"));
  offer(Metric::bandwidth, "metric-bandwidth", tr("GB/s"),
        tr("Bytes read and written, over the kernel time"));
  chooseMetric(Metric::endToEnd);

  connect(metrics_, &QButtonGroup::idToggled, this, [this](int, bool checked) {
    if (checked) emit metricChanged();
  });
  new QShortcut(QKeySequence(tr("Ctrl+M")), this, [this] {
    metrics_->button((metrics_->checkedId() + 1) % static_cast<int>(metrics_->buttons().size()))->click();
  });
}

Metric TimesPage::chosenMetric() const {
  return static_cast<Metric>(metrics_->checkedId());
}

void TimesPage::chooseMetric(Metric chosen) {
  metrics_->button(static_cast<int>(chosen))->setChecked(true);
}

void TimesPage::present(const Scene& scene) {
  chart_->setFigure(scene.figure);
  const bool introduce = scene.spec != nullptr && scene.figure.results.measurements.empty();
  showText(summary_, introduce ? toQt(scene.spec->summary) : QString());
  // A chart with GPU measurements shows their bars, or gives the reason for having none.
  const bool covered =
      std::ranges::count(scene.figure.results.measurements, Processor::gpu, &Measurement::processor) > 0;
  const bool explain = scene.machine && scene.machine->no_gpu && !covered;
  showText(noGpu_,
           explain ? tr("Only the CPU is measured. %1").arg(toQt(*scene.machine->no_gpu)) : QString());
}

}  // namespace warpglass::gui
