#include "gui/run/results_store.hpp"

namespace warpglass::gui {

Results ResultsStore::of(const std::string& experiment) const {
  const auto found = latest_.find(experiment);
  if (found != latest_.end()) return found->second;
  return isGrowing(experiment) ? *live_ : Results{};
}

void ResultsStore::put(const Results& results) {
  latest_[results.start.request.experiment] = results;
}

bool ResultsStore::add(const Event& event) {
  if (std::holds_alternative<Start>(event)) live_.emplace();
  if (!live_ || std::holds_alternative<Progress>(event)) return false;
  live_->add(event);
  if (!live_->measurements.empty()) put(*live_);
  return true;
}

bool ResultsStore::isGrowing(const std::string& experiment) const {
  if (!live_ || live_->finish || live_->start.request.experiment != experiment) return false;
  return !live_->measurements.empty() || !latest_.contains(experiment);
}

}  // namespace warpglass::gui
