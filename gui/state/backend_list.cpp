#include "gui/state/backend_list.hpp"

#include <algorithm>

#include "backends/predicted_run.hpp"
#include "gui/state/saved_backends.hpp"
#include "gui/translation/file_names.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {
namespace {

int groupOf(const BackendOption& offer) {
  return offer.isHere() ? 0 : offer.backend.is_remote() ? 2 : 1;
}

}  // namespace

bool isShipped(const std::string& recording) {
  return std::ranges::count(shipped_recordings(), recording) > 0;
}

BackendList::BackendList(RunControl& control) : control_(control) {
  connect(&control_, &RunControl::offersFound, this, &BackendList::takeLocal);
}

void BackendList::choose(const BackendOption& offer) {
  wanted_ = Choice{offer.backend, offer.device};
  settle();
}

void BackendList::discover(const std::optional<Backend>& backend, int device,
                           const std::optional<Request>& request) {
  device_ = device;
  control_.findOffers(backend ? std::nullopt : request);
  for (const std::string& name : shipped_recordings()) open(name, false);
  if (const auto remote = backend && backend->is_remote() ? backend : savedRemote()) {
    add({.backend = *remote, .device = remote == backend ? device : 0});
  }
  if (backend && backend->kind == Backend::Kind::recorded && !isShipped(backend->name)) {
    useRecording(fromPath(backend->name));
  } else if (backend) {
    wanted_ = Choice{*backend, backend->kind == Backend::Kind::local || backend->is_remote() ? device : 0};
  }
  if (backend && backend->kind == Backend::Kind::predicted) openCard(*backend);
  for (const QString& path : savedRecordings()) open(toPath(path), false);
  settle();
}

const BackendOption* BackendList::chosen() const {
  const int index = chosen_ ? find(*chosen_) : -1;
  return index < 0 ? nullptr : &offers_[index];
}

std::optional<CardProfile> BackendList::card() const {
  const BackendOption* offer = chosen();
  return offer != nullptr && offer->machine ? offer->machine->profile : std::nullopt;
}

void BackendList::useRecording(const QString& path) {
  const std::string name = toPath(absoluteName(path));
  const Backend backend{.kind = Backend::Kind::recorded, .name = name};
  std::erase(unreadable_, backend);
  wanted_ = Choice{backend};
  open(name, true);
}

void BackendList::useThisComputer() {
  wanted_ = Choice{Backend{}, device_};
  settle();
}

void BackendList::learn(const Backend& backend, const Machine& machine) {
  for (BackendOption& offer : offers_) {
    const auto& gpu = offer.isHere() ? offer.machine.value().gpu : std::nullopt;
    if (gpu && offer.backend == backend && machine.profile && machine.profile->gpu.name == gpu->name)
      offer.machine->profile = machine.profile;
  }
  const auto found = std::ranges::find(offers_, backend, &BackendOption::backend);
  if (!backend.is_remote() || found == offers_.end()) return;
  found->machine = machine;
  emit changed();
  if (&*found == chosen()) emit chosenChanged();
}

void BackendList::takeLocal(const std::vector<BackendOption>& offers,
                            const std::optional<Backend>& suggested) {
  for (const BackendOption& offer : offers) add(offer);
  if (!wanted_ && !chosen_) {
    const Backend fallback{.kind = Backend::Kind::recorded, .name = shipped_recordings().front()};
    Backend backend = suggested.value_or(offers.front().machine->gpu ? Backend{} : fallback);
    backend.predicts_gaps = false;  // as on the list; the window always predicts them
    wanted_ = Choice{backend, backend.kind == Backend::Kind::local ? device_ : 0};
  }
  settle();
}

void BackendList::open(const std::string& name, bool remember) {
  reader_.add([this, name, remember](const JobQueue::Job& job) {
    BackendOption offer{.backend = {.kind = Backend::Kind::recorded, .name = name}};
    const auto failure = failure_of([&] { offer.machine = offer.recording.emplace(name).machine(); });
    job.post([this, offer, failure, remember] {
      failure ? loseRecording(offer.backend, *failure) : takeRecording(offer, remember);
    });
  });
}

void BackendList::openCard(const Backend& backend) {
  reader_.add([this, backend](const JobQueue::Job& job) {
    BackendOption offer{.backend = backend};
    const auto failure =
        failure_of([&] { offer.machine = predicted_machine(find_card(backend.name, "on")); });
    job.post([this, offer, failure] {
      failure ? loseRecording(offer.backend, *failure) : takeRecording(offer, false);
    });
  });
}

void BackendList::takeRecording(const BackendOption& offer, bool remember) {
  if (remember) saveRecording(fromPath(offer.backend.name));
  add(offer);
  settle();
}

void BackendList::loseRecording(const Backend& backend, const Message& why) {
  // A remembered file may be on a drive that is not plugged in today, which is worth no message.
  if (wanted_ && wanted_->backend == backend) emit failed(why);
  unreadable_.push_back(backend);
  settle();
}

void BackendList::useRemote(const Backend& backend, const std::optional<Machine>& machine) {
  saveRemote(backend);
  std::erase_if(offers_, [](const BackendOption& offer) { return offer.backend.is_remote(); });
  add({.backend = backend, .machine = machine});
  wanted_ = Choice{backend};
  settle();
}

void BackendList::add(const BackendOption& offer) {
  if (const int index = find({offer.backend, offer.device}); index >= 0) {
    offers_[index] = offer;
  } else {
    offers_.insert(std::ranges::upper_bound(offers_, groupOf(offer), {}, groupOf), offer);
  }
}

int BackendList::find(const Choice& choice) const {
  const auto found = std::ranges::find_if(offers_, [&](const BackendOption& offer) {
    return offer.backend == choice.backend && offer.device == choice.device;
  });
  return found == offers_.end() ? -1 : static_cast<int>(found - offers_.begin());
}

void BackendList::settle() {
  if (wanted_ && std::ranges::count(unreadable_, wanted_->backend) > 0) {
    wanted_ = chosen_ ? std::nullopt : std::optional(Choice{});
  }
  const bool knowsHere = !offers_.empty() && offers_.front().isHere();
  if (wanted_ && knowsHere && find(*wanted_) < 0 && wanted_->backend.kind != Backend::Kind::recorded &&
      wanted_->backend.kind != Backend::Kind::predicted) {
    wanted_ = Choice{offers_.front().backend};  // a GPU that this computer lacks
  }
  const bool arrived = wanted_ && find(*wanted_) >= 0;
  if (arrived) chosen_ = std::exchange(wanted_, std::nullopt);
  emit changed();
  if (arrived) emit chosenChanged();
}

}  // namespace warpglass::gui
