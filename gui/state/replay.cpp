#include "gui/state/replay.hpp"

#include "backends/edit_run.hpp"

namespace warpglass::gui {
namespace {

/// Whoever types 4096 passes through 4, 40 and 409, and need not hear that they were not recorded.
constexpr int typingPauseMs = 250;

Results resultsFrom(const Recording& recording, const Experiment& experiment, Request request,
                    const std::stop_token& stop) {
  const Request asked = request;
  request.edit.reset();
  Results results;
  const Sink collect = [&results](const Event& next) { results.add(next); };
  recording.run(experiment, request, collect);
  results.start.request.edit = asked.edit;
  if (asked.edit) EditRun(experiment, asked).run(std::nullopt, collect, stop);
  return results;
}

}  // namespace

RecordedValues recordedValues(const Recording& recording, const Experiment& experiment, const Request& form) {
  RecordedValues values;
  for (const ParameterSpec& parameter : experiment.spec.parameters) {
    if (parameter.kind != ParameterKind::choice)
      values[parameter.id] = recording.values(experiment, form, parameter.id);
  }
  return values;
}

Replay::Replay(Workspace& work, const RunControl& control) : work_(work), control_(control) {
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &Replay::follow);
}

void Replay::followSoon(Cause cause) {
  jobs_.drop();
  cause_ = cause;
  if (cause == Cause::browsing) emit cleared();
  pause_.start(cause == Cause::typing ? typingPauseMs : 0);
}

void Replay::play(const Request& request) {
  pause_.stop();
  jobs_.drop();
  cause_ = Cause::run;
  lookUp(request);
  findValues();
}

void Replay::follow() {
  const BackendOption* offer = work_.backends.chosen();
  if (offer == nullptr || !offer->recording || work_.forms.experiment() == nullptr || control_.isRunning())
    return;
  const View view = work_.views.view();
  Request request;
  if (!work_.forms.request() || failure_of([&] { request = work_.formRequest(kindShownBy(view)); })) {
    emit cleared();  // the mistake shows beside its field
  } else if (!work_.results.isFromFile(work_.forms.chosenId(), kindShownBy(view))) {
    lookUp(work_.withLiveEdit(request, true));
  } else if (cause_ != Cause::browsing && !isTraced(view)) {
    emit keptFile();
  }
  findValues();
}

void Replay::lookUp(const Request& request) {
  // A trace needs no recording, and says by itself that it has no times.
  const bool quietly = isTraced(work_.views.view()) && cause_ != Cause::run;
  jobs_.add([this, request, quietly, recording = work_.backends.chosen()->recording.value(),
             &experiment = *work_.forms.experiment()](const JobQueue::Job& job) {
    const auto why = failure_of([&] {
      Request recorded = request;
      recorded.edit.reset();
      if (!recording.has(experiment, recorded)) {
        return job.post([this, request, quietly, nearest = recording.nearest(experiment, recorded)] {
          quietly ? emit cleared() : emit missing(request, nearest);
        });
      }
      job.post([this, results = resultsFrom(recording, experiment, request, job.stop)] {
        work_.results.put(results, ResultsStore::Source::recording);
        emit cleared();
        emit played();
      });
    });
    if (why) job.post([this, why] { emit failed(*why); });
  });
}

void Replay::findValues() {
  if (!work_.forms.request()) return;
  jobs_.add([this, form = *work_.forms.request(), recording = work_.backends.chosen()->recording.value(),
             &experiment = *work_.forms.experiment()](const JobQueue::Job& job) {
    const auto why = failure_of([&] {
      job.post([this, form, values = recordedValues(recording, experiment, form)] {
        work_.forms.of(form.experiment).offer(values);
      });
    });
    if (why) job.post([this, why] { emit failed(*why); });
  });
}

}  // namespace warpglass::gui
