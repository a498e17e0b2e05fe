// The part of the window that follows "Run on", and keeps a recording's results in step with the form.

#include <utility>

#include "gui/form/side_bar.hpp"
#include "gui/language/text.hpp"
#include "gui/places/place_picker.hpp"
#include "gui/places/recording_notice.hpp"
#include "gui/run/failure.hpp"
#include "gui/run/run_bar.hpp"
#include "gui/run/views.hpp"
#include "gui/tools/launch_map_tools.hpp"
#include "gui/tools/sweep_tools.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/window/main_window.hpp"

namespace warpglass::gui {
namespace {

/// Whoever types 4096 passes through 4, 40 and 409, and need not hear that they were not recorded.
constexpr int typingPauseMs = 250;

}  // namespace

void MainWindow::connectPlaces() {
  const auto showError = [this](const Message& why) { banner_->showError(toQt(why)); };
  connect(places_, &PlacePicker::chosenChanged, this, &MainWindow::usePlace);
  connect(places_, &PlacePicker::failed, this, showError);

  replay_.setSingleShot(true);
  connect(&replay_, &QTimer::timeout, this, &MainWindow::replayForm);
  connect(sideBar_, &SideBar::edited, this, [this] { replaySoon(Cause::edit); });
  connect(sideBar_, &SideBar::typed, this, [this] { replaySoon(Cause::typing); });
  connect(sweepTools_, &SweepTools::edited, this, [this] { replaySoon(Cause::typing); });
  connect(mapTools_, &LaunchMapTools::edited, this, [this] { replaySoon(Cause::edit); });

  connect(&playback_, &Playback::failed, this, showError);
  connect(&playback_, &Playback::played, this, [this](const Results& results) {
    notice_->hide();
    results_.put(results, ResultsStore::Source::recording);
    refresh();
  });
  connect(&playback_, &Playback::missing, this,
          [this](const Request& asked, const std::optional<Request>& nearest) {
            runBar_->showLoaded({});
            // A trace needs no recording, and says by itself that it has no times.
            if (isTraced(view_) && replayCause_ != Cause::run) return notice_->hide();
            notice_->showMissing(*sideBar_->spec(), asked, nearest);
          });
  connect(&playback_, &Playback::valuesFound, this,
          [this](const RecordedValues& values) { sideBar_->form()->offer(values); });

  connect(notice_, &RecordingNotice::nearestChosen, this, [this](const Request& nearest) {
    load(nearest, {});
    start(nearest);
  });
  connect(notice_, &RecordingNotice::runHereChosen, this, [this](const Request& asked) {
    places_->useThisComputer();
    start(asked);
  });
}

void MainWindow::useRecording(const QString& path) {
  places_->useRecording(path);
}

void MainWindow::usePlace() {
  const Offer& offer = *places_->chosen();
  const bool first = !std::exchange(placed_, true);
  // The first place is the default or a flag's, and no choice of the user's to remember.
  if (!first) options_.arrangement.recording = offer.recording ? fromPath(offer.place.name) : QString();
  machine_ = offer.machine;
  sideBar_->setMachine(machine_);
  if (offer.place.kind == Place::Kind::local) control_.warmUp();
  runBar_->showLoaded({});
  notice_->hide();
  replaySoon(first ? Cause::browsing : Cause::edit);
  refresh();
  if (const auto request = std::exchange(waiting_, std::nullopt))
    start(*request, request->edit && request->edit->despite_faults);
}

void MainWindow::replaySoon(Cause cause) {
  playback_.drop();
  replayCause_ = cause;
  if (cause == Cause::browsing) notice_->hide();
  replay_.start(cause == Cause::typing ? typingPauseMs : 0);
}

void MainWindow::replayForm() {
  const Offer* offer = places_->chosen();
  if (offer == nullptr || !offer->recording || sideBar_->form() == nullptr || isRunning()) return;
  const RunKind kind = kindShownBy(view_);
  Request request;
  if (!sideBar_->form()->check().request || failureOf([&] { request = formRequest(kind); })) {
    notice_->hide();  // the mistake shows beside its field
  } else if (!results_.isFromFile(sideBar_->experiment(), kind)) {
    playback_.play(*offer->recording, *sideBar_->chosen(), withLiveEdit(request, true));
  } else if (replayCause_ != Cause::browsing && !isTraced(view_)) {
    notice_->showKept();
  }
  findRecordedValues();
}

void MainWindow::play(const Request& request) {
  control_.abandon();
  turnTo(kind_of(request));
  replay_.stop();
  replayCause_ = Cause::run;
  playback_.drop();
  playback_.play(*places_->chosen()->recording, *sideBar_->chosen(), request);
  findRecordedValues();
  runBar_->showLoaded(tr("From the recording: nothing was measured just now."));
}

void MainWindow::findRecordedValues() {
  if (const auto& form = sideBar_->form()->check().request) {
    playback_.findValues(*places_->chosen()->recording, *sideBar_->chosen(), *form);
  }
}

}  // namespace warpglass::gui
