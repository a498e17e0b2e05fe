#include "gui/main_window/settings_form.hpp"

#include <QVBoxLayout>
#include <algorithm>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"
#include "gui/widgets/variant_name.hpp"
#include "model/parse.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

constexpr int rowSpacing = 7;

ParameterSpec presetChoice(const ExperimentSpec& spec) {
  ParameterSpec parameter{.id = "preset",
                          .label = SettingsForm::tr("Preset").toStdString(),
                          .help = SettingsForm::tr("Fills in every setting below").toStdString(),
                          .kind = ParameterKind::choice};
  for (const Preset& preset : spec.presets) parameter.choices.push_back({preset.id, preset.title});
  return parameter;
}

QString limiterOf(const Plan& plan) {
  const std::string& limiter = plan.occupancy->limited_by;
  if (limiter == "registers") return SettingsForm::tr("registers (%1 a thread)").arg(plan.registers);
  if (limiter == "shared-memory") return SettingsForm::tr("shared memory");
  if (limiter == "blocks") return SettingsForm::tr("blocks (%1 an SM)").arg(plan.occupancy->blocks_per_sm);
  return SettingsForm::tr("warps");
}

QString occupancyLine(const Plan& plan, const std::string& standIn) {
  const QString percent = QString::number(qRound(plan.occupancy->fraction * 100));
  return standIn.empty()
             ? SettingsForm::tr("Theoretical occupancy %1%, limited by %2").arg(percent, limiterOf(plan))
             : SettingsForm::tr("Theoretical occupancy %1% on an %3, limited by %2")
                   .arg(percent, limiterOf(plan), toQt(standIn));
}

}  // namespace

SettingsForm::SettingsForm(FormState& state)
    : state_(state),
      error_(plainLabel("formError", "error")),
      plan_(plainLabel("plan", "muted")),
      notes_(plainLabel("planNotes", "muted")),
      fold_(new QPushButton) {
  const ExperimentSpec& spec = state_.spec();
  setObjectName("form-" + toQt(spec.id));
  setAccessibleName(tr("Settings"));
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins(4, 0, 0, 0);
  column->setSpacing(rowSpacing);

  preset_ = new ParameterField(presetChoice(spec));
  static_cast<QComboBox*>(preset_->focusProxy())->setPlaceholderText(tr("Custom"));
  connect(preset_, &ParameterField::edited, this, [this] { state_.applyPreset(preset_->text()); });
  column->addWidget(preset_);
  for (const ParameterSpec& parameter : spec.parameters) {
    if (!parameter.advanced) column->addWidget(makeField(parameter));
  }
  column->addWidget(error_);
  plan_->setToolTip(definingTip({}, {"warp", "sm", "register", "occupancy"}));
  column->addWidget(plan_);
  column->addWidget(notes_);

  fold_->setObjectName("more");
  fold_->setAccessibleName(tr("More settings"));
  fold_->setProperty("tone", "fold");
  fold_->setCheckable(true);
  connect(fold_, &QPushButton::toggled, this, &SettingsForm::setUnfolded);
  column->addWidget(fold_);
  folded_ = makeFolded();
  column->addWidget(folded_);
  column->addStretch();
  setWidget(content);

  setUnfolded(false);
  connect(&state_, &FormState::changed, this, &SettingsForm::present);
  connect(&state_, &FormState::offeredChanged, this, &SettingsForm::showOffered);
  present();
  showOffered();
}

ParameterField* SettingsForm::makeField(const ParameterSpec& parameter) {
  auto* field = new ParameterField(parameter);
  connect(field, &ParameterField::edited, this,
          [this, field] { state_.setText(field->parameter().id, field->text()); });
  connect(field, &ParameterField::typed, &state_, &FormState::typed);
  connect(field, &ParameterField::submitted, this, &SettingsForm::submitted);
  fields_.push_back(field);
  return field;
}

QWidget* SettingsForm::makeFolded() {
  auto* folded = new QWidget;
  auto* column = new QVBoxLayout(folded);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(rowSpacing);
  for (const ParameterSpec& parameter : state_.spec().parameters) {
    if (parameter.advanced) column->addWidget(makeField(parameter));
  }
  column->addWidget(makeField(FormState::seedParameter()));

  QLabel* heading = plainLabel("variantsHeading", "muted");
  heading->setText(tr("Variants to run"));
  column->addWidget(heading);
  for (const VariantSpec& variant : state_.spec().variants) {
    auto* box = new QCheckBox(variantName(variant).replace('&', "&&"));
    box->setObjectName("variant-" + toQt(variant.id));
    box->setMinimumWidth(1);
    box->setToolTip(tipAbout({}, variant.label));
    connect(box, &QCheckBox::clicked, this,
            [this, id = variant.id](bool ticked) { state_.setTicked(id, ticked); });
    column->addWidget(box);
    variants_.push_back(box);
  }
  return folded;
}

ParameterField* SettingsForm::fieldFor(const std::string& id) const {
  const auto found =
      std::ranges::find(fields_, id, [](const ParameterField* field) { return field->parameter().id; });
  return found == fields_.end() ? nullptr : *found;
}

void SettingsForm::setUnfolded(bool unfolded) {
  fold_->setChecked(unfolded);
  fold_->setText((unfolded ? "▾ " : "▸ ") + tr("More settings"));
  folded_->setVisible(unfolded);
}

void SettingsForm::showOffered() {
  const RecordedValues& values = state_.offered();
  for (ParameterField* field : fields_) {
    QStringList texts;
    if (const auto found = values.find(field->parameter().id); found != values.end()) {
      for (const Value& value : found->second) texts << toQt(spell_value(field->parameter(), value));
    }
    field->offer(texts);
  }
}

void SettingsForm::focusError() {
  for (const Message& error : state_.check().errors) {
    if (ParameterField* field = fieldFor(error.field)) {
      if (folded_->isAncestorOf(field)) setUnfolded(true);
      field->setFocus();
      ensureWidgetVisible(field);
      return;
    }
  }
}

void SettingsForm::present() {
  for (ParameterField* field : fields_) {
    if (const std::string& text = state_.text(field->parameter().id); text != field->text())
      field->setText(text);
  }
  for (std::size_t i = 0; i < variants_.size(); ++i)
    variants_[i]->setChecked(state_.isTicked(state_.spec().variants[i].id));
  showRemarks();
  showPlan();
  showPreset();
}

QString SettingsForm::echoFor(const ParameterField& field) const {
  const ParameterSpec& parameter = field.parameter();
  const auto found = state_.check().values.find(parameter.id);
  if (found == state_.check().values.end() || parameter.kind == ParameterKind::choice) return {};
  if (parameter.kind == ParameterKind::grid && std::holds_alternative<std::string>(found->second)) {
    if (!state_.check().plan || !state_.check().plan->launch) return {};
    const Dim3 grid = state_.check().plan->launch->grid;
    return '(' + toQt(grid.product() == grid.x ? format_count(grid.x) : format_value(grid)) + ')';
  }
  // A matrix of one row would otherwise read as a square.
  const std::string meaning =
      parameter.kind == ParameterKind::area && std::get<Size>(found->second).height == 1
          ? spell_value(parameter, found->second)
          : format_value(found->second);
  return meaning == field.text() ? QString() : "= " + toQt(meaning);
}

void SettingsForm::showRemarks() {
  for (ParameterField* field : fields_) {
    const auto error = std::ranges::find(state_.check().errors, field->parameter().id, &Message::field);
    const bool wrong = error != state_.check().errors.end();
    field->setRemarks(echoFor(*field), wrong ? toQt(*error) : QString());
    QStringList warnings;
    for (const Message& warning : state_.check().warnings) {
      if (warning.field == field->parameter().id) warnings << toQt(warning);
    }
    field->setWarning(warnings.join('\n'));
    if (wrong && folded_->isAncestorOf(field)) setUnfolded(true);
  }
  QStringList others;
  for (const Message& error : state_.check().errors) {
    if (fieldFor(error.field) == nullptr) others << toQt(error);
  }
  showText(error_, others.join('\n'));
}

void SettingsForm::showPlan() {
  QStringList lines;
  QStringList notes;
  if (const auto& planned = state_.check().plan) {
    if (planned->launch) {
      const Count count = planned->launch->threads();
      const QString threads = count == 1 ? tr("1 thread") : tr("%1 threads").arg(toQt(format_count(count)));
      const QString idle =
          planned->idle_threads == 0 ? tr("none") : toQt(format_count(planned->idle_threads));
      lines << tr("“%1”: %2, %3 idle")
                   .arg(phrase(state_.spec().variant(planned->variant).label), threads, idle);
    }
    if (planned->occupancy) lines << occupancyLine(*planned, state_.check().standIn);
    const auto bytes = [](Count amount) { return toQt(format_bytes(static_cast<double>(amount))); };
    lines << (planned->device_bytes > 0 ? tr("%1 needed · at least %2 moved")
                                              .arg(bytes(planned->device_bytes), bytes(planned->moved_bytes))
                                        : tr("At least %1 moved").arg(bytes(planned->moved_bytes)));
    for (const Message& note : planned->notes) notes << toQt(note);
  }
  showText(plan_, lines.join('\n'));
  showText(notes_, notes.join('\n'));
}

void SettingsForm::showPreset() {
  const ExperimentSpec& spec = state_.spec();
  const auto matches = [&](const Preset& preset) {
    const Params wanted = resolve(spec, {.experiment = spec.id, .preset = preset.id}).params;
    return std::ranges::all_of(wanted, [&](const auto& setting) {
      const auto found = state_.check().values.find(setting.first);
      return found != state_.check().values.end() && found->second == setting.second;
    });
  };
  // Two presets may be alike, and then the one that was chosen stays.
  if (!preset_->text().empty() && matches(spec.preset(preset_->text()))) return;
  const auto found = std::ranges::find_if(spec.presets, matches);
  preset_->setText(found == spec.presets.end() ? "" : found->id);
}

}  // namespace warpglass::gui
