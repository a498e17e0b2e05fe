#include "gui/state/replay.hpp"

#include "backends/backends.hpp"
#include "backends/predicted_run.hpp"
#include "model/stopwatch.hpp"

namespace warpglass::gui {
namespace {

/// Whoever types 4096 passes through 4, 40 and 409, and need not hear that they were not recorded.
constexpr int typingPauseMs = 250;

/// Predictions arrive faster than they can be drawn.
constexpr double tellingPauseSeconds = 0.15;

/// Hands over the results at their end, and now and then on the way if they are predicted.
void replay(const Recording& recording, bool predicts, const Experiment& experiment, const Request& request,
            const std::stop_token& stop, const std::function<void(const Results&)>& tell) {
  Results results;
  Stopwatch sinceTold;
  std::size_t told = 0;
  const Sink collect = [&](const Event& next) {
    results.add(next);
    // Progress is told before the CPU is measured, which may take long.
    const bool isDue = sinceTold.seconds() > tellingPauseSeconds || std::holds_alternative<Progress>(next);
    if (results.finish ||
        (results.start.origin == Origin::predicted && isDue && results.measurements.size() > told)) {
      tell(results);
      told = results.measurements.size();
      sinceTold = {};
    }
  };
  run_recorded(recording, predicts, experiment, request, collect, stop);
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

void Replay::drop() {
  jobs_.drop();
  predicting_.reset();
  work_.results.endArrival();
}

void Replay::followSoon(Cause cause) {
  // Merely looking around leaves a prediction to finish.
  if (cause != Cause::browsing || !predicting_) drop();
  cause_ = cause;
  if (cause == Cause::browsing) emit cleared();
  pause_.start(cause == Cause::typing ? typingPauseMs : 0);
}

void Replay::play(const Request& request) {
  pause_.stop();
  drop();
  cause_ = Cause::run;
  lookUp(request);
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
    request = work_.withLiveEdit(request, true);
    if (cause_ != Cause::browsing || !hasPredicted(request)) return lookUp(request);
  } else if (cause_ != Cause::browsing && !isTraced(view)) {
    emit keptFile();
  }
  findValues();
}

bool Replay::hasPredicted(const Request& request) const {
  const Results& kept = *work_.results.of(request.experiment, kind_of(request));
  return predicting_ == request ||
         (kept.complete() && kept.start.origin == Origin::predicted && kept.start.request == request &&
          kept.start.machine.profile == work_.backends.card());
}

void Replay::lookUp(const Request& request) {
  drop();
  findValues();
  // A trace needs no recording, and makes its own predictions.
  const bool quietly = isTraced(work_.views.view()) && cause_ != Cause::run;
  jobs_.add([this, request, quietly, recording = work_.backends.chosen()->recording.value(),
             &experiment = *work_.forms.experiment()](const JobQueue::Job& job) {
    const auto why = failure_of([&] {
      Request recorded = request;
      recorded.edit.reset();
      if (!recording.has(experiment, recorded) &&
          (quietly || !can_fill_gaps(recording, experiment, recorded))) {
        return job.post([this, request, quietly, nearest = recording.nearest(experiment, recorded)] {
          quietly ? emit cleared() : emit missing(request, nearest);
        });
      }
      replay(recording, !quietly, experiment, request, job.stop,
             [&](const Results& results) { job.post([this, results] { take(results); }); });
    });
    if (!why) return;
    job.post([this, why] {
      drop();
      emit failed(*why);
    });
  });
}

void Replay::take(const Results& results) {
  predicting_ = results.finish ? std::nullopt : std::optional(results.start.request);
  work_.results.put(results,
                    results.finish ? ResultsStore::Source::recording : ResultsStore::Source::arriving);
  emit cleared();
  emit played();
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
