#include "gui/lessons/step_player.hpp"

#include <utility>

#include "gui/lessons/handout.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {

StepPlayer::StepPlayer(const Catalogue& catalogue, std::unique_ptr<Runner> live)
    : catalogue_(catalogue), live_{std::move(live)}, recorded_{makeRunner(catalogue)} {}

StepPlayer::Worker& StepPlayer::workerFor(const Venue& venue) {
  return venue.backend && venue.backend->kind == Backend::Kind::recorded ? recorded_ : live_;
}

void StepPlayer::drop() {
  live_.jobs.drop();
  recorded_.jobs.drop();
}

void StepPlayer::play(const Setup& setup, const Venue& venue) {
  drop();
  Worker& worker = workerFor(venue);
  worker.jobs.add([this, &worker, setup, venue](const JobQueue::Job& job) {
    const auto tell = [&](const Progress& news) {
      job.post([this, news] {
        emit progressed(news.total == 0 ? toQt(news.label)
                                        : tr("Measuring %1 of %2…").arg(news.done + 1).arg(news.total));
      });
    };
    const StepOutcome outcome = runStep(setup, catalogue_, *worker.runner, venue, tell, job.stop);
    job.post([this, outcome] { emit played(outcome); });
  });
}

void StepPlayer::playAll(const Lesson& lesson, const Venue& venue) {
  drop();
  Worker& worker = workerFor(venue);
  worker.jobs.add([this, &worker, lesson, venue](const JobQueue::Job& job) {
    std::vector<StepOutcome> outcomes;
    for (const LessonStep& step : lesson.steps) {
      if (job.stop.stop_requested()) return;
      job.post([this, done = outcomes.size(), all = lesson.steps.size() - 1] {
        if (done > 0) emit progressed(tr("Running step %1 of %2 for the handout…").arg(done).arg(all));
      });
      outcomes.push_back(runForHandout(step, catalogue_, *worker.runner, venue, job.stop));
    }
    job.post([this, outcomes] { emit playedAll(outcomes); });
  });
}

void StepPlayer::findValues(const std::string& recording, const Request& request) {
  recorded_.jobs.add([this, recording, request](const JobQueue::Job& job) {
    RecordedValues values;
    const auto failure = failure_of([&] {
      values = recordedValues(recorded_.runner->recording(recording), catalogue_.find(request.experiment),
                              request);
    });
    if (!failure) job.post([this, values] { emit valuesFound(values); });
  });
}

}  // namespace warpglass::gui
