#include "gui/state/workspace.hpp"

#include "gui/charts/shown_runs.hpp"
#include "gui/state/edit_results.hpp"

namespace warpglass::gui {

Request Workspace::formRequest(RunKind kind) const {
  return views.requestFor(kind, *forms.experiment(), forms.request().value());
}

Request Workspace::withLiveEdit(Request request, bool onlyIfChecked) const {
  // Only what is in the editor ever runs, whatever a request brought with it.
  request.edit.reset();
  request.launch.reset();
  const auto live = editor.live();
  if (!live || live->problem || (onlyIfChecked && !editor.report().isFinal)) return request;
  if (request.experiment != forms.chosenId() || kind_of(request) == RunKind::launch_map) return request;
  return withEdit(*forms.spec(), request, live->edit);
}

void Workspace::load(const Request& request, const std::string& title) {
  forms.load(request, title);
  const ExperimentSpec* spec = forms.spec();
  const RunKind kind = kind_of(request);
  if (spec == nullptr || kind == RunKind::point) return;
  views.load(*spec, request);
  // Where the user did not narrow the variants, Run should still compare them all.
  if (kind == RunKind::launch_map || request.variants == spec->sweep.variants) {
    Request whole = request;
    whole.variants = resolve(*spec, {}).variants;
    forms.form()->load(whole);
  }
}

std::shared_ptr<const Results> Workspace::shownResults() const {
  auto kept = results.of(forms.chosenId(), kindShownBy(views.view()));
  const auto live = editor.live();
  const std::optional<Edit>& ran = kept->start.request.edit;
  if (!live || !ran || isSameText(*ran, live->edit)) return kept;
  return std::make_shared<const Results>(withoutEdit(*kept));
}

Scene Workspace::scene(const Theme& theme) {
  const auto shown = shownResults();
  const BackendOption chosen = backends.chosen() != nullptr ? *backends.chosen() : BackendOption{};
  const auto errors = forms.form() != nullptr ? forms.form()->check().errors : std::vector<Message>();
  Scene made{.results = shown,
             .view = views.view(),

             .theme = theme,
             .running = results.isGrowing(*shown),
             .focus = views.view() == View::timeline ? views.timelineIn(*shown) : std::nullopt,
             .spec = forms.spec(),
             .machine = chosen.machine,
             .backend = chosen.backend,
             .offers = backends.offers(),
             .overlays = comparisons.overlaysOn(shown),
             .name = comparisons.nameOf(shown),
             .experiment = forms.experiment(),
             .request = forms.request(),
             .formError = errors.empty() ? std::nullopt : std::optional(errors.front()),
             .edit = editor.live(),
             .file = editor.file() != nullptr ? std::optional(editor.file()->launch()) : std::nullopt,
             .card = shown->start.machine.profile ? shown->start.machine.profile : backends.card(),
             .allBars = views.showsAllBars(forms.chosenId()),
             .previous = results.before(*shown),
             .axes = views.axes(),
             .zoom = views.zoomOn(*shown),
             .leastBytes = views.countsLeastBytes()};
  const auto metric = views.metric(views.view());
  made.metric = metric ? *metric : usualMetric(made.figure());
  return made;
}

}  // namespace warpglass::gui
