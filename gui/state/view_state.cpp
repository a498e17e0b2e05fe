#include "gui/state/view_state.hpp"

#include "experiments/planner.hpp"
#include "gui/state/sweep_text.hpp"
#include "gui/translation/text.hpp"
#include "report/timeline.hpp"

namespace warpglass::gui {

void ViewState::showTab(const QString& name) {
  std::optional<View> named;
  failure_of([&] { named = parseView(name.toStdString()); });
  const bool exists =
      named || QStringList{"table", "source", "device", "arguments", "program"}.contains(name);
  if (!exists || !isOffered(name) || name == tab_) return;
  tab_ = name;
  // A trace follows the form only while it is in front, so behind another page it would go out of date.
  view_ = named.value_or(isTraced(view_) ? View::times : view_);
  if (isTraced(view_)) tracedView_ = view_;
  emit turned();
}

void ViewState::showView(View view) {
  showTab(toQt(nameOf(view)));
}

void ViewState::turnTo(RunKind kind) {
  const bool chartInFront = tab_ == toQt(nameOf(view_));
  if (kindShownBy(view_) != kind) view_ = viewFor(kind);
  // Whoever is reading the table or the source can run the form without losing the page.
  if (kind != RunKind::point || chartInFront) showView(view_);
  emit changed();
}

void ViewState::withhold(const QStringList& tabs) {
  withheld_ = tabs;
  if (!isOffered(toQt(nameOf(view_)))) view_ = View::times;
  if (!isOffered(toQt(nameOf(tracedView_)))) tracedView_ = View::warps;
  if (!isOffered(tab_))
    showTab(isOffered("times") ? "times" : (isOffered("program") ? "program" : "arguments"));
}

void ViewState::setMetric(View view, Metric metric) {
  if (view != View::roofline) metric_ = metric;
  if (view == View::roofline) rooflineMetric_ = metric == Metric::bandwidth ? Metric::kernel : metric;
  emit changed();
}

void ViewState::showAllBars(const std::string& experiment, bool all) {
  allBars_.erase(experiment);
  if (all) allBars_.insert(experiment);
  emit changed();
}

void ViewState::countLeastBytes(bool least) {
  leastBytes_ = least;
  emit changed();
}

void ViewState::setAxes(Axes axes) {
  axes_ = axes;
  emit changed();
}

std::optional<Zoom> ViewState::zoomOn(const Results& results) const {
  return results.start.request.sweeps == zoomedSweeps_ ? zoom_ : std::nullopt;
}

void ViewState::zoomTo(const Results& results, std::optional<Zoom> zoom) {
  zoom_ = zoom;
  zoomedSweeps_ = results.start.request.sweeps;
  emit changed();
}

const ParameterSpec& ViewState::sweptParameter(const ExperimentSpec& spec) const {
  const auto found = swept_.find(spec.id);
  return spec.parameter(found != swept_.end() ? found->second : spec.sweep.parameter);
}

std::string ViewState::sweptValues(const ExperimentSpec& spec) const {
  const ParameterSpec& parameter = sweptParameter(spec);
  const auto found = values_.find({spec.id, parameter.id});
  return found != values_.end() ? found->second : suggestSweep(spec, parameter);
}

void ViewState::setSweptParameter(const ExperimentSpec& spec, const std::string& parameter) {
  swept_[spec.id] = parameter;
  emit edited(true);
}

void ViewState::setSweptValues(const ExperimentSpec& spec, const std::string& values) {
  values_[{spec.id, sweptParameter(spec).id}] = values;
  emit edited(true);
}

std::string ViewState::mappedVariant(const ExperimentSpec& spec) const {
  if (const auto found = mapped_.find(spec.id); found != mapped_.end()) return found->second;
  if (!spec.mapped.empty()) return spec.mapped.back();
  std::string last;  // as for launch_map(): the lesson builds up to it
  for (const VariantSpec& variant : spec.variants) {
    if (variant.role == Role::teaching) last = variant.id;
  }
  return last;
}

void ViewState::setMappedVariant(const ExperimentSpec& spec, const std::string& variant) {
  mapped_[spec.id] = variant;
  emit edited(false);
}

Request ViewState::requestFor(RunKind kind, const Experiment& experiment, const Request& form) const {
  if (kind == RunKind::point) return form;
  if (kind == RunKind::launch_map) return launch_map(experiment, form, mappedVariant(experiment.spec));
  Request swept = default_sweep(experiment, form);  // for its few variants
  swept.sweeps = {parse_sweep(sweptParameter(experiment.spec), sweptValues(experiment.spec))};
  return swept;
}

void ViewState::load(const ExperimentSpec& spec, const Request& request) {
  const RunKind kind = kind_of(request);
  for (const VariantSpec& each : spec.variants) {
    if (kind == RunKind::launch_map && each.id == request.variants.front() && each.role == Role::teaching)
      mapped_[spec.id] = each.id;
  }
  if (kind != RunKind::sweep || !spec.has_parameter(request.sweeps.front().parameter)) return;
  const Sweep& sweep = request.sweeps.front();
  const ParameterSpec& parameter = spec.parameter(sweep.parameter);
  const std::string suggested = suggestSweep(spec, parameter);
  swept_[spec.id] = parameter.id;
  values_[{spec.id, parameter.id}] =
      parse_sweep(parameter, suggested) == sweep ? suggested : spellSweep(parameter, sweep);
}

std::optional<std::size_t> ViewState::timelineIn(const Results& results) const {
  for (const std::size_t index : timeline_choices(results)) {
    if (results.measurements[index].name(true) == timeline_) return index;
  }
  return std::nullopt;
}

void ViewState::setTimeline(const std::string& measurement) {
  timeline_ = measurement;
  emit changed();
}

}  // namespace warpglass::gui
