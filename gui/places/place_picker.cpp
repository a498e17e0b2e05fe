#include "gui/places/place_picker.hpp"

#include <QAbstractItemView>
#include <algorithm>
#include <utility>

#include "gui/language/text.hpp"
#include "gui/places/remote_dialog.hpp"
#include "gui/places/saved_places.hpp"
#include "gui/run/failure.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {
namespace {

/// A row holds one of these, or a position in the offers.
enum Command { openRecording = -1, editRemote = -2 };

/// Names from files and hosts may be of any length, and must not widen the window.
QString brief(const QString& words) {
  constexpr qsizetype most = 32;
  return words.size() <= most ? words : words.first(most - 1) + "…";
}

bool isShipped(const std::string& name) {
  return std::ranges::count(shipped_recordings(), name) > 0;
}

int groupOf(const Offer& offer) {
  return offer.isHere() ? 0 : offer.recording ? 1 : 2;
}

QString titleOf(const Offer& offer, bool severalGpus) {
  const Place& place = offer.place;
  const QString name = toQt(place.name);
  const QString gpu =
      offer.machine && offer.machine->gpu ? brief(toQt(offer.machine->gpu->short_name())) : "";
  if (offer.recording) {
    const QString day = toQt(offer.recording->date()).left(10);
    const QString card = gpu.isEmpty() ? PlacePicker::tr("CPU only") : gpu;
    return isShipped(place.name)
               ? PlacePicker::tr("Recorded · %1 · %2").arg(card, day)
               : PlacePicker::tr("%1 · %2 · %3").arg(brief(QFileInfo(name).fileName()), card, day);
  }
  if (place.is_remote()) {
    const QString where = place.kind == Place::Kind::slurm ? PlacePicker::tr("Slurm")
                          : place.kind == Place::Kind::ssh ? brief(name)
                                                           : PlacePicker::tr("Slurm on %1").arg(brief(name));
    return PlacePicker::tr("Remote · %1").arg(gpu.isEmpty() ? where : where + " · " + gpu);
  }
  if (place.kind == Place::Kind::cpu) return PlacePicker::tr("This computer · CPU only");
  if (gpu.isEmpty()) return PlacePicker::tr("This computer · CPU only (no GPU)");
  return severalGpus ? PlacePicker::tr("This computer · GPU %1: %2").arg(offer.device).arg(gpu)
                     : PlacePicker::tr("This computer · %1").arg(gpu);
}

}  // namespace

PlacePicker::PlacePicker(RunControl& control) : Picker("runOn", tr("Run on")), control_(control) {
  reader_.setMaxThreadCount(1);
  setSizeAdjustPolicy(QComboBox::AdjustToContents);
  setMinimumWidth(fontMetrics().horizontalAdvance('0') * 24);
  connect(this, &QComboBox::activated, this, &PlacePicker::activate);
  connect(&control_, &RunControl::offersFound, this, &PlacePicker::takeLocal);
  fill();
}

PlacePicker::~PlacePicker() {
  reader_.clear();
  reader_.waitForDone();
}

void PlacePicker::discover(const std::optional<Place>& place, int device,
                           const std::optional<Request>& request) {
  device_ = device;
  control_.findOffers(place ? std::nullopt : request);
  for (const std::string& name : shipped_recordings()) open(name, false);
  if (const auto remote = place && place->is_remote() ? place : savedRemote()) {
    add({.place = *remote, .device = remote == place ? device : 0});
  }
  if (place && place->kind == Place::Kind::recorded && !isShipped(place->name)) {
    useRecording(fromPath(place->name));
  } else if (place) {
    wanted_ = Choice{*place, place->kind == Place::Kind::local || place->is_remote() ? device : 0};
  }
  for (const QString& path : savedRecordings()) open(toPath(path), false);
  settle();
}

const Offer* PlacePicker::chosen() const {
  const int index = chosen_ ? find(*chosen_) : -1;
  return index < 0 ? nullptr : &offers_[index];
}

void PlacePicker::useRecording(const QString& path) {
  const std::string name = toPath(absoluteName(path));
  const Place place{.kind = Place::Kind::recorded, .name = name};
  std::erase(unreadable_, place);
  wanted_ = Choice{place};
  open(name, true);
}

void PlacePicker::useThisComputer() {
  wanted_ = Choice{Place{}, device_};
  settle();
}

void PlacePicker::learn(const Place& place, const Machine& machine) {
  const auto found = std::ranges::find(offers_, place, &Offer::place);
  if (!place.is_remote() || found == offers_.end()) return;
  found->machine = machine;
  fill();
  if (&*found == chosen()) emit chosenChanged();
}

void PlacePicker::takeLocal(const std::vector<Offer>& offers, const std::optional<Place>& suggested) {
  for (const Offer& offer : offers) add(offer);
  if (!wanted_ && !chosen_) {
    const Place fallback{.kind = Place::Kind::recorded, .name = shipped_recordings().front()};
    const Place place = suggested.value_or(offers.front().machine->gpu ? Place{} : fallback);
    wanted_ = Choice{place, place.kind == Place::Kind::local ? device_ : 0};
  }
  settle();
}

void PlacePicker::open(const std::string& name, bool remember) {
  reader_.start([this, name, remember] {
    Offer offer{.place = {.kind = Place::Kind::recorded, .name = name}};
    const auto failure = failureOf([&] { offer.machine = offer.recording.emplace(name).machine(); });
    QMetaObject::invokeMethod(this, [this, offer, failure, remember] {
      failure ? loseRecording(offer.place, *failure) : takeRecording(offer, remember);
    });
  });
}

void PlacePicker::takeRecording(const Offer& offer, bool remember) {
  if (remember) saveRecording(fromPath(offer.place.name));
  add(offer);
  settle();
}

void PlacePicker::loseRecording(const Place& place, const Message& why) {
  // A remembered file may be on a drive that is not plugged in today, which is worth no message.
  if (wanted_ && wanted_->place == place) emit failed(why);
  unreadable_.push_back(place);
  settle();
}

void PlacePicker::useRemote(const Place& place, const std::optional<Machine>& machine) {
  saveRemote(place);
  std::erase_if(offers_, [](const Offer& offer) { return offer.place.is_remote(); });
  add({.place = place, .machine = machine});
  wanted_ = Choice{place};
  settle();
}

void PlacePicker::add(const Offer& offer) {
  if (const int index = find({offer.place, offer.device}); index >= 0) {
    offers_[index] = offer;
  } else {
    offers_.insert(std::ranges::upper_bound(offers_, groupOf(offer), {}, groupOf), offer);
  }
}

int PlacePicker::find(const Choice& choice) const {
  const auto found = std::ranges::find_if(offers_, [&](const Offer& offer) {
    return offer.place == choice.place && offer.device == choice.device;
  });
  return found == offers_.end() ? -1 : static_cast<int>(found - offers_.begin());
}

void PlacePicker::settle() {
  if (wanted_ && std::ranges::count(unreadable_, wanted_->place) > 0) {
    wanted_ = chosen_ ? std::nullopt : std::optional(Choice{});
  }
  const bool knowsHere = !offers_.empty() && offers_.front().isHere();
  if (wanted_ && knowsHere && find(*wanted_) < 0 && wanted_->place.kind != Place::Kind::recorded) {
    wanted_ = Choice{offers_.front().place};  // a GPU that this computer lacks
  }
  const bool arrived = wanted_ && find(*wanted_) >= 0;
  if (arrived) chosen_ = std::exchange(wanted_, std::nullopt);
  fill();
  if (arrived) emit chosenChanged();
}

void PlacePicker::fill() {
  const auto gpus = std::ranges::count(offers_, Place{}, &Offer::place);
  clear();
  if (!chosen_) addItem(tr("This computer · looking for a GPU…"));
  for (int index = 0; index < std::ssize(offers_); ++index) {
    addItem(titleOf(offers_[index], gpus > 1), index);
  }
  addItem(tr("Open a recording…"), openRecording);
  addItem(tr("Remote GPU…"), editRemote);
  setCurrentIndex(chosen_ ? find(*chosen_) : 0);
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
}

void PlacePicker::activate(int row) {
  if (!itemData(row).isValid()) return;
  const int held = itemData(row).toInt();
  if (held >= 0) wanted_ = Choice{offers_[held].place, offers_[held].device};
  settle();
  if (held == openRecording) askForRecording();
  if (held == editRemote) showDialog();
}

void PlacePicker::askForRecording() {
  QFileDialog* picker =
      makeOpenPicker(window(), tr("Open a recording"), {}, tr("Recordings (*.jsonl);;All files (*)"));
  connect(picker, &QFileDialog::fileSelected, this, &PlacePicker::useRecording);
  picker->open();
}

void PlacePicker::showDialog() {
  if (dialog_ == nullptr) {
    dialog_ = new RemoteDialog(window(), control_);
    if (!offers_.empty() && offers_.back().place.is_remote()) dialog_->load(offers_.back().place);
    connect(dialog_, &RemoteDialog::placeChosen, this, &PlacePicker::useRemote);
  }
  dialog_->show();
  dialog_->raise();
  dialog_->activateWindow();
}

}  // namespace warpglass::gui
