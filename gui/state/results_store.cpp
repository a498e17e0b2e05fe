#include "gui/state/results_store.hpp"

#include <utility>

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

std::shared_ptr<const Results> ResultsStore::before(const Results& latest) const {
  const auto found = before_.find(keyOf(latest));
  return found != before_.end() ? found->second : nullptr;
}

void ResultsStore::makeLatest(const std::shared_ptr<const Results>& results) {
  const auto last = std::exchange(latest_[keyOf(*results)], results);
  if (last && last->start.request.params != results->start.request.params) before_[keyOf(*results)] = last;
}

void ResultsStore::put(const Results& results, Source source) {
  opened_.erase(keyOf(results));
  if (source == Source::file) opened_.insert(keyOf(results));
  const auto kept = std::make_shared<Results>(results);
  putBesideOriginal(*kept);
  makeLatest(kept);
  if (source == Source::arriving) arriving_ = kept;
  if (source == Source::file) before_.erase(keyOf(results));
}

void ResultsStore::forgetRuns(const std::string& experiment) {
  const auto isGone = [&](const auto& entry) {
    return entry.first.first == experiment && !opened_.contains(entry.first);
  };
  std::erase_if(latest_, isGone);
  std::erase_if(before_, isGone);
  if (live_ && keyOf(*live_).first == experiment) endRun();
}

bool ResultsStore::add(const Event& event) {
  if (std::holds_alternative<Start>(event)) live_ = std::make_shared<Results>();
  if (!live_ || std::holds_alternative<Progress>(event)) return false;
  live_->add(event);
  putBesideOriginal(*live_);
  if (live_->measurements.size() == 1 && std::holds_alternative<Measurement>(event)) {
    const bool again =
        of(live_->start.request.experiment, kind_of(live_->start.request))->start.request.params ==
        live_->start.request.params;
    makeLatest(live_);
    // Running the same settings again is no change to tell of.
    if (again) before_.erase(keyOf(*live_));
    opened_.erase(keyOf(*live_));
  }
  return true;
}

}  // namespace warpglass::gui
