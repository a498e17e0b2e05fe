#include "gui/state/results_store.hpp"

#include "gui/state/edit_results.hpp"

namespace warpglass::gui {

ResultsStore::Key ResultsStore::keyOf(const Results& results) {
  return {results.start.request.experiment, kind_of(results.start.request)};
}

std::shared_ptr<const Results> ResultsStore::of(const std::string& experiment, RunKind kind) const {
  const Key key{experiment, kind};
  if (const auto found = latest_.find(key); found != latest_.end()) return found->second;
  if (live_ && keyOf(*live_) == key) return live_;
  return none_;
}

void ResultsStore::put(const Results& results, Source source) {
  opened_.erase(keyOf(results));
  if (source == Source::file) opened_.insert(keyOf(results));
  const auto kept = std::make_shared<Results>(results);
  putBesideOriginal(*kept);
  latest_[keyOf(results)] = kept;
}

bool ResultsStore::add(const Event& event) {
  if (std::holds_alternative<Start>(event)) live_ = std::make_shared<Results>();
  if (!live_ || std::holds_alternative<Progress>(event)) return false;
  live_->add(event);
  putBesideOriginal(*live_);
  if (live_->measurements.size() == 1) {
    latest_[keyOf(*live_)] = live_;
    opened_.erase(keyOf(*live_));
  }
  return true;
}

}  // namespace warpglass::gui
