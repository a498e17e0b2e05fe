#include "gui/lessons/lesson_window.hpp"

#include <QStackedWidget>
#include <algorithm>
#include <utility>

#include "gui/charts/chart_view.hpp"
#include "gui/charts/traced.hpp"
#include "gui/language/text.hpp"
#include "gui/lessons/figures.hpp"
#include "gui/lessons/notes_pane.hpp"
#include "gui/lessons/slide.hpp"
#include "gui/lessons/step_settings.hpp"
#include "gui/widgets/banner.hpp"

namespace warpglass::gui {

LessonWindow::LessonWindow(Lesson lesson, const Catalogue& catalogue, std::unique_ptr<Runner> runner,
                           const Options& options)
    : catalogue_(catalogue),
      lesson_(std::move(lesson)),
      options_(options),
      firstStep_(options.shown ? 1 : 0),
      banner_(new Banner),
      stage_(new QStackedWidget),
      chart_(new ChartView),
      slide_(new Slide),
      black_(new QWidget),
      notes_(new NotesPane),
      settings_(new StepSettings(catalogue_)),
      player_(catalogue_, std::move(runner)) {
  layOut();
  connect(&player_, &StepPlayer::played, this, &LessonWindow::take);
  connect(&player_, &StepPlayer::playedAll, this, &LessonWindow::writeExport);
  connect(&player_, &StepPlayer::valuesFound, settings_, &StepSettings::offer);
  connect(&player_, &StepPlayer::progressed, this, [this](const QString& words) {
    if (!exportPath_.isEmpty()) return banner_->showNote(words);
    progress_ = words;
    draw();
  });
  connect(settings_, &StepSettings::changed, this, &LessonWindow::run);
  connect(settings_, &StepSettings::restoreChosen, this, [this] { goTo(step_, isUncovered()); });
  if (options.shown) kept_[firstStep_] = {*options.shown};
  goTo(firstStep_, true);
  QStringList remarks;
  for (const Message& note : lesson_.notes) remarks << toQt(note);
  if (!remarks.isEmpty()) banner_->showNote(remarks.mid(0, 3).join('\n'));
}

void LessonWindow::forward() {
  if (std::exchange(blank_, false)) return draw();
  if (!isUncovered()) {
    // While it is still measuring there is nothing to reveal, and a press must not skip the step.
    if (!isWaiting()) ++revealed_;
    return draw();
  }
  if (step_ + 1 < lesson_.steps.size()) return goTo(step_ + 1, false);
  if (!options_.shown) banner_->showDone(tr("That was the last step. Esc leaves the lesson."));
}

void LessonWindow::back() {
  if (std::exchange(blank_, false)) return draw();
  if (revealed_ > 0 && beats() > 0 && !isWaiting()) {
    revealed_ = std::min(revealed_, beats()) - 1;
    return draw();
  }
  if (step_ > firstStep_) goTo(step_ - 1, true);
}

void LessonWindow::revealAll() {
  revealed_ = isUncovered() ? 0 : everything;
  draw();
}

void LessonWindow::goTo(std::size_t step, bool revealed) {
  step_ = step;
  revealed_ = revealed ? everything : 0;
  blank_ = false;
  settings_->dropTyping();  // it was meant for the step that is being left
  const std::optional<Setup>& written = lesson_.steps.at(step_).setup;
  if (written) {
    run(*written);
  } else {
    dropWork();
    setup_.reset();
  }
  loadSettings();
  draw();
}

void LessonWindow::dropWork() {
  player_.drop();
  banner_->hide();
  exportPath_.clear();
  outcome_.reset();
}

void LessonWindow::run(const Setup& setup) {
  if (outcome_ && outcome_->hasChart() && beats() > 0 && revealed_ > 0 && isUncovered())
    revealed_ = everything;
  dropWork();
  setup_ = setup;
  moment_.reset();
  progress_.clear();
  const auto kept = kept_.find(step_);
  if (kept != kept_.end() && setup.request == lesson_.steps[step_].setup.value().request)
    return take(kept->second);
  player_.play(setup, venue());
  draw();
}

void LessonWindow::rerun() {
  kept_.erase(step_);
  if (setup_) run(Setup(*setup_));
}

void LessonWindow::take(const StepOutcome& outcome) {
  outcome_ = outcome;
  outcome_->figure.metric = setup_.value().metric;
  if (!outcome.failure && setup_->request == lesson_.steps[step_].setup.value().request)
    kept_[step_] = outcome;
  if (outcome.failure) {
    banner_->showError(toQt(*outcome.failure));
    if (!isOnRecording()) banner_->offer(tr("Show the recording (R)"), [this] { toggleRecording(); });
  }
  if (settings_->isVisible() && !outcome.figure.results.measurements.empty()) {
    settings_->setMachine(outcome.figure.results.start.machine);
    if (isOnRecording()) player_.findValues(recording(), setup_->request);
  }
  draw();
}

Venue LessonWindow::venue() const {
  if (!fallenBack_) return options_.venue;
  return {Place{Place::Kind::recorded, shipped_recordings().front()}};
}

std::string LessonWindow::recording() const {
  if (const auto place = venue().place) return place->kind == Place::Kind::recorded ? place->name : "";
  const bool engineChoseOne = outcome_ && outcome_->figure.results.start.origin == Origin::recorded;
  return engineChoseOne ? shipped_recordings().front() : "";
}

void LessonWindow::toggleRecording() {
  if (isOnRecording() && !fallenBack_) return banner_->showDone(tr("This is a recording already."));
  fallenBack_ = !fallenBack_;
  kept_.clear();
  rerun();
  banner_->showDone(fallenBack_ ? tr("From here on the results are recorded, not live. R goes back.")
                                : tr("The lesson runs live again."));
}

void LessonWindow::stepWarp(int direction) {
  if (!outcome_ || !outcome_->figure.traced || outcome_->figure.traced->moments.empty()) return;
  const auto last = std::ssize(outcome_->figure.traced->moments) - 1;
  const auto now = static_cast<std::ptrdiff_t>(moment_.value_or(outcome_->figure.step));
  moment_ = std::clamp<std::ptrdiff_t>(now + direction, 0, last);
  draw();
}

void LessonWindow::nextMetric() {
  if (!setup_ || (setup_->view != View::times && setup_->view != View::sweep)) return;
  setup_->metric = static_cast<Metric>((static_cast<int>(setup_->metric) + 1) % 3);
  draw();
}

std::size_t LessonWindow::beats() const {
  if (!setup_) return lesson_.steps[step_].answer.empty() ? 0 : 1;
  if (!setup_->predict) return 0;
  if (!outcome_) return 1;
  return outcome_->hasChart() ? contenderCount(outcome_->figure) : 0;
}

void LessonWindow::draw() {
  const LessonStep& step = lesson_.steps[step_];
  // The text was written for the step's own metric and moment, whatever the chart has been turned to.
  Figure figure = outcome_ ? outcome_->figure : Figure{};
  if (step.setup) figure.metric = step.setup->metric;
  const LessonText text = isWaiting() ? LessonText() : fill(step.text, figure).text;
  LessonText answer = isWaiting() ? LessonText() : fill(step.answer, figure).text;
  if (!answer.isEmpty() && setup_ && step.setup && setup_->request.params != step.setup->request.params) {
    const QString caveat = tr(
        "The figures follow your settings, but the words were written for the lesson's. Do they still hold?");
    answer = LessonText::paragraph(caveat, true) + answer;
  }

  if (blank_) {
    stage_->setCurrentWidget(black_);
  } else if (setup_ && outcome_ && outcome_->hasChart()) {
    figure.metric = setup_->metric;
    figure.theme = options_.theme;
    figure.presenting = presenting_;
    figure.question = step.title;
    figure.step = moment_.value_or(figure.step);
    if (!isUncovered()) figure.revealed = revealed_;
    chart_->setFigure(figure);
    stage_->setCurrentWidget(chart_);
  } else if (setup_) {
    QString words = progress_;
    if (outcome_) words = outcome_->failure ? toQt(*outcome_->failure) : tr("Nothing was measured.");
    if (outcome_)
      words += " " + (isOnRecording() ? tr("Ctrl+R goes back to the lesson's settings.")
                                      : tr("Press R to show the recording."));
    slide_->setWords(step.title, LessonText::paragraph(words), {}, options_.theme);
    stage_->setCurrentWidget(slide_);
  } else {
    const bool open = isUncovered();
    slide_->setWords(step.title, open ? text + answer : text, open ? LessonText() : answer, options_.theme);
    stage_->setCurrentWidget(slide_);
  }
  slide_->setFoot(
      step_ > 0 ? QString()
                : tr("Space or → goes on, and ← back. N shows the text, S the settings, and F1 every key."));
  const int size = presenting_ ? std::max(16, height() / 42) : QFontInfo(font()).pixelSize() * 9 / 8;
  notes_->setFixedWidth(std::min(size * 25, width() / 3));
  notes_->setWords(step.title, text, isUncovered() ? answer : LessonText(), options_.theme, size);
  showControls();
}

}  // namespace warpglass::gui
