#include "gui/state/comparisons.hpp"

namespace warpglass::gui {

Comparisons::Key Comparisons::keyOf(const Shown& shown) {
  return {shown->start.request.experiment, kind_of(shown->start.request)};
}

const Comparisons::Entry& Comparisons::entryOf(const Shown& shown) const {
  const auto found = entries_.find(keyOf(shown));
  return found == entries_.end() ? none_ : found->second;
}

void Comparisons::pin(const Shown& shown) {
  Entry& entry = entries_[keyOf(shown)];
  entry.overlays = {{shown, nameOf(shown)}};
  entry.pinned = true;
}

bool Comparisons::add(const Shown& shown, const Overlay& run) {
  Entry& entry = entries_[keyOf(shown)];
  if (entry.overlays.size() + 1 >= mostCompared) return false;
  // A name that is taken would not tell two runs apart; the chart derives one that does.
  bool taken = run.name == nameOf(shown);
  for (const Run& other : entry.overlays) taken = taken || run.name == other.name;
  entry.overlays.push_back({std::make_shared<Results>(run.results), taken ? QString() : run.name});
  return true;
}

void Comparisons::adopt(const Shown& shown, const RunGroup& group) {
  Entry& entry = entries_[keyOf(shown)];
  if (group.size() > 1 || !entry.pinned) entry = {};
  for (std::size_t index = 0; index + 1 < group.size(); ++index) {
    entry.overlays.push_back({std::make_shared<Results>(group[index].results), group[index].name});
  }
  entry.lastOpened = {shown, group.back().name};
  for (const Run& other : entry.overlays) {
    if (other.name == entry.lastOpened.name) entry.lastOpened.name.clear();
  }
}

void Comparisons::clear(const Shown& shown) {
  Entry& entry = entries_[keyOf(shown)];
  entry.overlays.clear();
  entry.pinned = false;
}

bool Comparisons::isBaseline(const Shown& shown) const {
  const Entry& entry = entryOf(shown);
  // By value, since a recording plays the same run again whenever its chart comes back to the front.
  return entry.pinned && *entry.overlays.front().results == *shown;
}

std::vector<Overlay> Comparisons::overlaysOn(const Shown& shown) const {
  std::vector<Overlay> overlays;
  for (const Run& run : entryOf(shown).overlays) overlays.push_back({*run.results, run.name});
  if (isBaseline(shown)) overlays.erase(overlays.begin());
  return overlays;
}

QString Comparisons::nameOf(const Shown& shown) const {
  const Run& opened = entryOf(shown).lastOpened;
  return opened.results == shown ? opened.name : QString();
}

}  // namespace warpglass::gui
