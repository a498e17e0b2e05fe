#include "gui/state/forms.hpp"

#include <algorithm>

#include "gui/translation/text.hpp"

namespace warpglass::gui {

Forms::Forms(const Catalogue& catalogue)
    : catalogue_(catalogue), chosen_(catalogue.experiments.front().spec.id) {
  for (const Experiment& each : catalogue.experiments) add(each);
}

void Forms::add(const Experiment& experiment) {
  ids_.push_back(experiment.spec.id);
  const FormState& added = forms_.try_emplace(experiment.spec.id, experiment).first->second;
  connect(&added, &FormState::edited, this, &Forms::edited);
  connect(&added, &FormState::typed, this, &Forms::typed);
}

const Experiment* Forms::find(const std::string& id) const {
  return forms_.contains(id) ? &forms_.at(id).experiment() : nullptr;
}

void Forms::follow(const std::string& id) {
  const Experiment* newest = catalogue_.with_id(id);
  if (newest == nullptr || newest == find(id)) return;
  forms_.contains(id) ? of(id).replace(*newest) : add(*newest);
  std::erase_if(extras_, [&](const Extra& each) { return each.id == id; });
  emit followed(id);
  emit listChanged();
  if (id != chosen_) return;
  setMachine(machine_);
  emit chosenChanged();
}

std::optional<Request> Forms::request() const {
  return forms_.contains(chosen_) ? forms_.at(chosen_).check().request : std::nullopt;
}

void Forms::choose(const std::string& id) {
  if (id == chosen_ || (!forms_.contains(id) && std::ranges::count(extras_, id, &Extra::id) == 0)) return;
  chosen_ = id;
  setMachine(machine_);
  emit chosenChanged();
}

void Forms::addAndChoose(const Extra& entry) {
  follow(entry.id);
  if (!forms_.contains(entry.id) && std::ranges::count(extras_, entry.id, &Extra::id) == 0) {
    extras_.push_back(entry);
    emit listChanged();
  }
  choose(entry.id);
}

void Forms::remove(const std::string& extra) {
  if (chosen_ == extra) choose(catalogue_.experiments.front().spec.id);
  if (std::erase_if(extras_, [&](const Extra& each) { return each.id == extra; }) > 0) emit listChanged();
}

void Forms::borrow(const Request& request) {
  borrowed_.try_emplace(toQt(request.experiment), of(request.experiment).lines());
  of(request.experiment).load(request);
}

void Forms::giveBack() {
  if (const auto own = borrowed_.extract(toQt(chosen_))) of(chosen_).restore(own.mapped());
}

void Forms::load(const Request& request, const std::string& title) {
  borrowed_.erase(toQt(request.experiment));
  addAndChoose({request.experiment, title.empty() ? request.experiment : title});
  if (form() != nullptr) form()->load(request);
}

void Forms::setMachine(const std::optional<Machine>& machine) {
  machine_ = machine;
  if (form() != nullptr) form()->setMachine(machine_);
}

std::map<QString, QStringList> Forms::saved() const {
  std::map<QString, QStringList> all = borrowed_;
  for (const auto& [id, each] : forms_) all.try_emplace(toQt(id), each.lines());
  return all;
}

void Forms::restore(const std::map<QString, QStringList>& saved) {
  for (auto& [id, each] : forms_) {
    if (!saved.contains(toQt(id))) continue;
    const QStringList defaults = each.lines();
    each.restore(saved.at(toQt(id)));
    if (!each.check().request) each.restore(defaults);
  }
}

}  // namespace warpglass::gui
