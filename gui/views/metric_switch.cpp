#include "gui/views/metric_switch.hpp"

#include <QHBoxLayout>
#include <QPushButton>
#include <QShortcut>

#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"

namespace warpglass::gui {

MetricSwitch::MetricSwitch(Metric initial, bool bandwidth) : metrics_(new QButtonGroup(this)) {
  if (!bandwidth && initial == Metric::bandwidth) initial = Metric::kernel;
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(2);
  const auto offer = [&](Metric which, const char* name, const QString& title, const QString& help) {
    QPushButton* button = makeChoice(name, title, help, which == initial);
    metrics_->addButton(button, static_cast<int>(which));
    row->addWidget(button);
  };
  offer(Metric::endToEnd, "metric-end-to-end", tr("End to end"),
        definingTip(tr("From inputs on the host to results on the host"), {"median"}));
  offer(Metric::kernel, "metric-kernel", tr("Kernel time"),
        definingTip(tr("The work alone, without copies"), {"kernel"}));
  if (bandwidth) {
    offer(Metric::bandwidth, "metric-bandwidth", tr("GB/s"),
          definingTip(tr("Bytes read and written, over the kernel time"), {"bandwidth", "dram"}));
  }

  connect(metrics_, &QButtonGroup::idToggled, this, [this](int, bool checked) {
    if (checked) emit changed();
  });
  new QShortcut(QKeySequence(tr("Ctrl+M")), this, [this] {
    metrics_->button((metrics_->checkedId() + 1) % static_cast<int>(metrics_->buttons().size()))->click();
  });
}

void MetricSwitch::choose(Metric metric) {
  if (QAbstractButton* button = metrics_->button(static_cast<int>(metric))) button->setChecked(true);
}

}  // namespace warpglass::gui
