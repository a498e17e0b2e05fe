#include "gui/views/sweep_tools.hpp"

#include <QHBoxLayout>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "model/sweep.hpp"
#include "model/units.hpp"

namespace warpglass::gui {

SweepTools::SweepTools(ViewState& state)
    : state_(state),
      parameter_(new Picker("sweepParameter", tr("Parameter to sweep"))),
      values_(new QLineEdit),
      start_(makeButton("startSweep", tr("Sweep"), Qt::Key_F6)),
      axes_(new Picker("sweepAxes", tr("Axes"))),
      zoomOut_(makeButton("zoomOut", tr("Zoom out"), {})),
      remark_(plainLabel("sweepRemark", "muted")),
      parts_(new QHBoxLayout(this)) {
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // it wraps instead of widening the window
  parameter_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  values_->setObjectName("field-sweep");
  values_->setAccessibleName(tr("Values to sweep"));
  values_->setToolTip(plainTip(tr("A list such as 1,2,8, or a range such as 1K..64M, 1..9:+2 or 1..64:*4")));
  values_->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 16);
  remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // it may quote a long word

  connect(parameter_, &QComboBox::activated, this, [this] {
    state_.setSweptParameter(*spec_, parameter_->currentData().toString().toStdString());
    showChoice();
  });
  connect(values_, &QLineEdit::textEdited, this, [this](const QString& words) {
    state_.setSweptValues(*spec_, words.toStdString());
    validate();
  });
  connect(values_, &QLineEdit::returnPressed, this, &SweepTools::submitted);
  connect(start_, &QPushButton::clicked, this, &SweepTools::submitted);

  axes_->addItems({tr("Automatic axes"), tr("Linear axes"), tr("Log axes")});
  connect(axes_, &QComboBox::activated, this,
          [this](int chosen) { state_.setAxes(static_cast<Axes>(chosen)); });
  zoomOut_->setToolTip(tr("To zoom in, drag across the chart"));
  connect(zoomOut_, &QPushButton::clicked, this, &SweepTools::zoomedOut);

  auto* row = new QHBoxLayout;
  row->setSpacing(8);
  row->addWidget(makeCaption(tr("Vary")));
  row->addWidget(parameter_);
  row->addWidget(makeCaption(tr("over")));
  row->addWidget(values_, 1);
  row->addWidget(start_);
  parts_->setSpacing(8);
  parts_->addLayout(row, 1);
  auto* drawing = new QHBoxLayout;
  drawing->setSpacing(8);
  drawing->addWidget(remark_, 1);
  drawing->addWidget(axes_);
  drawing->addWidget(zoomOut_);
  parts_->addLayout(drawing, 1);
}

void SweepTools::resizeEvent(QResizeEvent* event) {
  Page::resizeEvent(event);
  // Squeezed beside the row, the remark would be a tall column of single words.
  const int needed = parts_->itemAt(0)->minimumSize().width() + parts_->itemAt(1)->minimumSize().width() +
                     fontMetrics().horizontalAdvance('0') * 20;
  parts_->setDirection(width() >= needed ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void SweepTools::present(const Scene& scene) {
  axes_->setCurrentIndex(static_cast<int>(scene.axes));
  zoomOut_->setEnabled(scene.zoom.has_value());
  setVisible(scene.spec != nullptr);
  if (scene.spec == nullptr) return;
  if (std::exchange(spec_, scene.spec) != scene.spec) {
    parameter_->clear();
    for (const ParameterSpec& each : spec_->parameters)
      parameter_->addItem(phrase(each.label), toQt(each.id));
  }
  showChoice();
}

void SweepTools::showChoice() {
  parameter_->setCurrentIndex(parameter_->findData(toQt(state_.sweptParameter(*spec_).id)));
  // Only if it differs, since the user may be typing while points arrive.
  if (const QString values = toQt(state_.sweptValues(*spec_)); values != values_->text()) {
    values_->setText(values);
    values_->setCursorPosition(0);
  }
  validate();
}

void SweepTools::validate() {
  bool wrong = false;
  try {
    const std::vector<Value> values =
        parse_sweep(state_.sweptParameter(*spec_), state_.sweptValues(*spec_)).values;
    const QString first = toQt(format_value(values.front()));
    remark_->setText(values.size() == 1 ? tr("1 point: %1").arg(first)
                                        : tr("%1 points, from %2 to %3")
                                              .arg(toQt(format_count(std::ssize(values))), first,
                                                   toQt(format_value(values.back()))));
  } catch (const Refusal& refusal) {
    remark_->setText(toQt(refusal.message()));
    wrong = true;
  }
  setTone(remark_, wrong ? "error" : "muted");
  setTone(values_, wrong ? "error" : "");
  values_->setAccessibleDescription(remark_->text());
}

}  // namespace warpglass::gui
