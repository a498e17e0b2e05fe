#include "gui/views/timeline_tools.hpp"

#include <QHBoxLayout>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "report/timeline.hpp"

namespace warpglass::gui {
TimelineTools::TimelineTools(ViewState& state)
    : measurement_(new Picker("timelineChoice", tr("Measurement to show"))) {
  measurement_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(measurement_, &QComboBox::activated, this,
          [this, &state](int row) { state.setTimeline(names_.at(row).text); });
  auto* row = new QHBoxLayout(this);
  row->setSpacing(8);
  row->addWidget(makeCaption(tr("One sample of")));
  row->addWidget(measurement_);
  row->addStretch();
}

void TimelineTools::present(const Scene& scene) {
  const Results& results = *scene.results;
  const std::optional<std::size_t> shown = scene.focus ? scene.focus : default_timeline(results);
  std::vector<Message> names;
  int row = 0;
  for (const std::size_t index : timeline_choices(results)) {
    if (index == shown) row = static_cast<int>(names.size());
    names.push_back(results.measurements[index].title(true));
  }
  setVisible(!names.empty());
  if (names != names_) {
    names_ = names;
    measurement_->clear();
    for (const Message& name : names_) measurement_->addItem(toQt(name));
  }
  measurement_->setCurrentIndex(row);
}

}  // namespace warpglass::gui
