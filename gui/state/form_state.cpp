#include "gui/state/form_state.hpp"

#include <algorithm>

#include "gui/translation/text.hpp"
#include "model/parse.hpp"

namespace warpglass::gui {

FormState::FormState(const Experiment& experiment) : experiment_(&experiment) {
  load(resolve(spec(), {.experiment = spec().id}));
}

ParameterSpec FormState::seedParameter() {
  return {.id = "seed",
          .label = tr("Seed").toStdString(),
          .help = tr("The same seed gives the same random inputs").toStdString(),
          .minimum = 0,
          .maximum = std::numeric_limits<Count>::max()};
}

void FormState::setText(const std::string& parameter, const std::string& text) {
  texts_[parameter] = text;
  takeEdit();
}

void FormState::setTicked(const std::string& variant, bool ticked) {
  ticked_.erase(variant);
  if (ticked) ticked_.insert(variant);
  takeEdit();
}

void FormState::applyPreset(const std::string& preset) {
  const Request request = resolve(spec(), {.experiment = spec().id, .preset = preset});
  for (const auto& [id, typedText] : settingsOf(spec(), request)) texts_[id] = typedText;
  // The user's own choice of variants stays, unless this preset has one, or the last one had.
  const auto wasRequested = [this](const VariantSpec& each) { return each.on_request && isTicked(each.id); };
  if (!spec().preset(preset).variants.empty() || std::ranges::any_of(spec().variants, wasRequested))
    ticked_ = {request.variants.begin(), request.variants.end()};
  takeEdit();
}

QStringList FormState::change(const Params& settings) {
  QStringList differing;
  for (const ParameterSpec& parameter : spec().parameters) {
    const auto wanted = settings.find(parameter.id);
    if (wanted == settings.end()) continue;
    const auto held = check_.values.find(parameter.id);
    if (held != check_.values.end() && held->second == wanted->second) continue;
    texts_[parameter.id] = spell_value(parameter, wanted->second);
    differing << phrase(parameter.label) + ' ' + phrase(text(parameter.id));
  }
  takeEdit();
  return differing;
}

void FormState::replace(const Experiment& experiment) {
  const QSignalBlocker quiet(this);
  QStringList changed = lines();
  for (const QString& line : FormState(*experiment_).lines()) changed.removeAll(line);
  experiment_ = &experiment;
  const Request defaults = resolve(spec(), {});
  load(defaults);
  restore(changed);
  if (!check_.request) load(defaults);
}

void FormState::load(const Request& request) {
  texts_ = settingsOf(spec(), request);
  texts_["seed"] = std::to_string(request.seed);
  ticked_ = {request.variants.begin(), request.variants.end()};
  validate();
}

void FormState::setMachine(const std::optional<Machine>& machine) {
  if (std::exchange(machine_, machine) != machine) offer({});
  validate();
}

QStringList FormState::lines() const {
  QStringList all;
  for (const auto& [id, typedText] : texts_) all << toQt(id + '=' + typedText);
  for (const VariantSpec& variant : spec().variants)
    all << toQt("variant-" + variant.id + (isTicked(variant.id) ? "=on" : "=off"));
  return all;
}

void FormState::restore(const QStringList& saved) {
  for (const QString& line : saved) {
    const std::string id = line.section('=', 0, 0).toStdString();
    const std::string value = line.section('=', 1).toStdString();
    if (texts_.contains(id)) texts_[id] = value;
    if (!id.starts_with("variant-")) continue;
    const std::string variant = id.substr(id.find('-') + 1);
    ticked_.erase(variant);
    if (value == "on") ticked_.insert(variant);
  }
  validate();
}

void FormState::offer(const RecordedValues& values) {
  offered_ = values;
  emit offeredChanged();
}

void FormState::takeEdit() {
  validate();
  emit edited();
}

void FormState::validate() {
  RunOptions options{.experiment = spec().id, .settings = texts_};
  options.settings.erase("seed");
  for (const VariantSpec& variant : spec().variants) {
    if (isTicked(variant.id)) options.variants.push_back(variant.id);
  }
  std::vector<Message> ownErrors;
  try {
    options.seed = std::get<Count>(parse_value(seedParameter(), text("seed")));
  } catch (const Error& error) {
    ownErrors.push_back(error.message());
  }
  // To the engine, no variants means all of them.
  if (options.variants.empty()) ownErrors.push_back(say("no-variant", "Choose at least one variant to run."));

  check_ = checkForm(*experiment_, options, machine_);
  check_.errors.insert(check_.errors.end(), ownErrors.begin(), ownErrors.end());
  if (ownErrors.empty()) {
    check_.values["seed"] = options.seed;
  } else {
    check_.request.reset();
  }
  emit changed();
}

}  // namespace warpglass::gui
