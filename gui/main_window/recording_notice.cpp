#include "gui/main_window/recording_notice.hpp"

#include <QAccessible>
#include <QHBoxLayout>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "model/parse.hpp"

namespace warpglass::gui {
namespace {

/// What `nearest` has in place of what was asked, as `Size 4M, Block 256`.
QString differences(const ExperimentSpec& spec, const Request& asked, const Request& nearest) {
  QStringList parts;
  for (const ParameterSpec& parameter : spec.parameters) {
    const auto spell = [&](const Value& value) { return phrase(spell_value(parameter, value)); };
    const auto sweep = std::ranges::find(nearest.sweeps, parameter.id, &Sweep::parameter);
    if (sweep == nearest.sweeps.end()) {
      const Value& value = nearest.params.at(parameter.id);
      if (value != asked.params.at(parameter.id)) parts << phrase(parameter.label) + ' ' + spell(value);
    } else if (std::ranges::count(asked.sweeps, *sweep) == 0) {
      parts << RecordingNotice::tr("%1 from %2 to %3")
                   .arg(phrase(parameter.label), spell(sweep->values.front()), spell(sweep->values.back()));
    }
  }
  if (nearest.seed != asked.seed) parts << RecordingNotice::tr("Seed %1").arg(nearest.seed);
  if (nearest.variants != asked.variants) parts << RecordingNotice::tr("other variants");
  return parts.isEmpty() ? RecordingNotice::tr("no sweep") : parts.join(", ");
}

}  // namespace

RecordingNotice::RecordingNotice()
    : label_(plainLabel("noticeText")),
      useNearest_(makeButton("useNearest", tr("Show the &nearest"), {})),
      runHere_(makeButton("runHere", tr("Run on this &computer"), {})) {
  setObjectName("notice");
  label_->setMinimumWidth(1);
  connect(useNearest_, &QPushButton::clicked, this, [this] { emit nearestChosen(nearest_); });
  connect(runHere_, &QPushButton::clicked, this, [this] { emit runHereChosen(asked_); });

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(14, 5, 6, 5);
  row->addWidget(label_, 1);
  row->addWidget(useNearest_);
  row->addWidget(runHere_);
  hide();
}

void RecordingNotice::showMissing(const ExperimentSpec& spec, const Request& asked,
                                  const std::optional<Request>& nearest) {
  asked_ = asked;
  nearest_ = nearest.value_or(Request{});
  useNearest_->setVisible(nearest.has_value());
  runHere_->show();
  display(nearest ? tr("These settings were not recorded and cannot be predicted, so the chart has not "
                       "changed. Nearest: %1.")
                        .arg(differences(spec, asked, *nearest))
                  : tr("Nothing was recorded for this view of this experiment."));
}

void RecordingNotice::showKept() {
  useNearest_->hide();
  runHere_->hide();
  display(
      tr("The chart keeps the results that you opened. Run it again to see the recording in their place."));
}

void RecordingNotice::display(const QString& words) {
  label_->setText(words);
  setAccessibleName(words);
  show();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

}  // namespace warpglass::gui
