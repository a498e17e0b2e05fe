#include "gui/state/edit_results.hpp"

#include <algorithm>
#include <utility>

#include "experiments/edits.hpp"

namespace warpglass::gui {

bool isSameText(const Edit& one, const Edit& other) {
  return one.variant == other.variant && one.source == other.source;
}

Request withEdit(const ExperimentSpec& spec, Request request, const Edit& edit) {
  request.edit = edit;
  if (std::ranges::count(request.variants, edit.variant) > 0) return request;
  const std::vector<std::string> named = std::exchange(request.variants, {});
  for (const VariantSpec& variant : spec.variants) {
    if (variant.id == edit.variant || std::ranges::count(named, variant.id) > 0)
      request.variants.push_back(variant.id);
  }
  return request;
}

void putBesideOriginal(Results& results) {
  if (!results.start.request.edit) return;
  auto& all = results.measurements;
  for (auto edited = all.begin(); edited != all.end(); ++edited) {
    if (edited->variant != edits::edited_id) continue;
    const auto original = std::find_if(all.begin(), edited, [&](const Measurement& each) {
      return each.variant == edited->builds_on && each.params == edited->params;
    });
    if (original != edited) std::rotate(original + 1, edited, edited + 1);
  }
}

Results withoutEdit(Results results) {
  results.start.request.edit.reset();
  std::erase_if(results.measurements,
                [](const Measurement& each) { return each.variant == edits::edited_id; });
  results.notes.push_back(say("edit-changed", "The edit has changed since this run, so it is left out."));
  return results;
}

}  // namespace warpglass::gui
