#include "gui/lessons/lesson_window.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedWidget>

#include "gui/charts/chart_view.hpp"
#include "gui/lessons/figures.hpp"
#include "gui/lessons/lesson_bar.hpp"
#include "gui/lessons/notes_pane.hpp"
#include "gui/lessons/slide.hpp"
#include "gui/lessons/step_settings.hpp"
#include "gui/main_window/help_dialog.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {

LessonWindow::LessonWindow(Lesson lesson, const Catalogue& catalogue, std::unique_ptr<Runner> runner,
                           const LessonRun::Options& options)
    : run_(std::move(lesson), catalogue, std::move(runner), options),
      banner_(new Banner),
      stage_(new QStackedWidget),
      chart_(new ChartView),
      slide_(new Slide),
      black_(new QWidget),
      notes_(new NotesPane),
      settings_(new StepSettings(run_.catalogue())),
      bar_(new LessonBar(run_)) {
  layOut();
  connectParts();
  run_.goTo(run_.firstStep(), true);
  QStringList remarks;
  for (const Message& note : run_.lesson().notes) remarks << toQt(note);
  if (!remarks.isEmpty()) banner_->showNote(remarks.mid(0, 3).join('\n'));
}

void LessonWindow::connectParts() {
  connect(&run_, &LessonRun::changed, this, &LessonWindow::draw);
  connect(&run_, &LessonRun::played, this, &LessonWindow::showMachine);
  connect(&run_, &LessonRun::noticed, banner_, &Banner::tell);
  connect(&run_, &LessonRun::valuesFound, settings_, &StepSettings::offer);
  connect(&run_, &LessonRun::stepped, this, [this] {
    blank_ = false;
    settings_->dropTyping();  // it was meant for the step that was left
    loadSettings();
  });
  connect(settings_, &StepSettings::changed, &run_, &LessonRun::run);
  connect(settings_, &StepSettings::restoreChosen, this,
          [this] { run_.goTo(run_.step(), run_.isUncovered()); });
  connect(bar_, &LessonBar::backPressed, this, &LessonWindow::back);
  connect(bar_, &LessonBar::forwardPressed, this, &LessonWindow::forward);
  connect(bar_, &LessonBar::settingsPressed, this, &LessonWindow::toggleSettings);
  connect(bar_, &LessonBar::explorePressed, this, &LessonWindow::explore);
  connect(bar_, &LessonBar::presentPressed, this, [this] { setPresenting(true); });
}

void LessonWindow::forward() {
  std::exchange(blank_, false) ? draw() : run_.forward();
}

void LessonWindow::back() {
  std::exchange(blank_, false) ? draw() : run_.back();
}

void LessonWindow::showMachine() {
  const auto& outcome = run_.outcome();
  if (!settings_->isVisible() || !outcome || outcome->figure.results.measurements.empty()) return;
  settings_->setMachine(outcome->figure.results.start.machine);
  run_.findValues();
}

void LessonWindow::layOut() {
  setObjectName("lessonWindow");
  setWindowTitle(tr("%1 – Warpglass").arg(run_.lesson().title()));
  setFocusPolicy(Qt::StrongFocus);
  chart_->setObjectName("chart");
  chart_->setFocusPolicy(Qt::NoFocus);
  slide_->setObjectName("slide");
  notes_->setAccessibleName(tr("The step's text"));
  black_->setObjectName("black");
  black_->setStyleSheet("background: black;");
  for (QWidget* page : std::initializer_list<QWidget*>{chart_, slide_, black_}) stage_->addWidget(page);
  stage_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  settings_->hide();

  auto* row = new QHBoxLayout;
  row->setSpacing(1);
  row->addWidget(settings_);
  row->addWidget(stage_, 1);
  row->addWidget(notes_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addLayout(row, 1);
  column->addWidget(banner_);  // here it moves neither the form nor the bar
  column->addWidget(bar_);
  giveUsualSize(this);

  // These work from inside the form too.
  bindKeys(this, Qt::Key_PageDown, [this] { forward(); });
  bindKeys(this, Qt::Key_PageUp, [this] { back(); });
  bindKeys(this, Qt::Key_Escape, [this] { leave(); });
  bindKeys(this, Qt::Key_F11, [this] { setPresenting(!presenting_); });
  bindKeys(this, Qt::Key_F5, [this] { run_.rerun(); });
  bindKeys(this, Qt::Key_F1, [this] { HelpDialog::showShortcuts(this); });
  bindKeys(this, tr("Ctrl+R"), [this] { run_.goTo(run_.step(), run_.isUncovered()); });
  bindKeys(this, tr("Ctrl+W"), [this] { close(); });
}

void LessonWindow::setPresenting(bool presenting) {
  if (!isVisible()) startedPresenting_ = presenting;
  presenting_ = presenting;
  notesWanted_ = !presenting;
  stage_->setCursor(presenting ? Qt::BlankCursor : Qt::ArrowCursor);
  presenting ? showFullScreen() : showNormal();
  activateWindow();
  if (!settings_->isVisible()) setFocus();
  draw();
}

void LessonWindow::toggleSettings() {
  settings_->setVisible(run_.setup() && !settings_->isVisible());
  loadSettings();
  draw();
  settings_->isVisible() ? settings_->focusFirstField() : setFocus();
}

void LessonWindow::loadSettings() {
  if (!run_.setup()) settings_->hide();
  if (!run_.setup() || !settings_->isVisible()) return;
  settings_->load(*run_.setup());
  showMachine();
}

void LessonWindow::explore() {
  if (!run_.setup()) return;
  if (presenting_) setPresenting(false);
  emit exploreChosen(*run_.setup());
}

void LessonWindow::leave() {
  if (settings_->isVisible()) return toggleSettings();
  // Some clickers send Esc, so it must not lose the place in a lesson.

  presenting_ && (!run_.isAtEnd() || !startedPresenting_) ? setPresenting(false) : void(close());
}

void LessonWindow::draw() {
  const LessonStep& step = run_.lesson().steps[run_.step()];
  // The text was written for the step's own metric and moment, whatever the chart has been turned to.
  Figure figure = run_.outcome() ? run_.outcome()->figure : Figure{};
  if (step.setup) figure.metric = step.setup->metric;
  const LessonText text = run_.isWaiting() ? LessonText() : fill(step.text, figure).text;
  LessonText answer = run_.isWaiting() ? LessonText() : fill(step.answer, figure).text;
  if (!answer.isEmpty() && run_.setup() && step.setup &&
      run_.setup()->request.params != step.setup->request.params) {
    const QString caveat = tr(
        "The figures follow your settings, but the words were written for the lesson's. Do they still hold?");
    answer = LessonText::paragraph(caveat, true) + answer;
  }

  if (blank_) {
    stage_->setCurrentWidget(black_);
  } else if (run_.setup() && run_.outcome() && run_.outcome()->hasChart()) {
    figure = run_.figure();
    figure.presenting = presenting_;
    chart_->setFigure(figure);
    stage_->setCurrentWidget(chart_);
  } else if (run_.setup()) {
    QString words = run_.progress();
    if (run_.outcome())
      words = run_.outcome()->failure ? toQt(*run_.outcome()->failure) : tr("Nothing was measured.");
    if (run_.outcome())
      words += " " + (run_.isOnRecording() ? tr("Ctrl+R goes back to the lesson's settings.")
                                           : tr("Press R to show the recording."));
    slide_->setWords(step.title, LessonText::paragraph(words), {}, run_.theme());
    stage_->setCurrentWidget(slide_);
  } else {
    const bool open = run_.isUncovered();
    slide_->setWords(step.title, open ? text + answer : text, open ? LessonText() : answer, run_.theme());
    stage_->setCurrentWidget(slide_);
  }
  slide_->setFoot(
      run_.step() > 0
          ? QString()
          : tr("Space or → goes on, and ← back. N shows the text, S the settings, and F1 every key."));
  const int size = presenting_ ? std::max(16, height() / 42) : QFontInfo(font()).pixelSize() * 9 / 8;
  notes_->setFixedWidth(std::min(size * 25, width() / 3));
  notes_->setWords(step.title, text, run_.isUncovered() ? answer : LessonText(), run_.theme(), size);
  const bool hasWords = !step.text.empty() || !step.answer.empty();
  const bool hasRoom = !settings_->isVisible() || width() > 3 * settings_->width() + notes_->width();
  notes_->setVisible(notesWanted_ && run_.setup() && hasWords && hasRoom && !blank_);
  bar_->setVisible(!presenting_);
}

void LessonWindow::keyPressEvent(QKeyEvent* event) {
  const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
  // What the form passes over, such as Enter, is still not meant for the lesson.
  if (settings_->isAncestorOf(focusWidget()) ||
      event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
    return QWidget::keyPressEvent(event);
  switch (event->key()) {
    case Qt::Key_Down:
      return shifted ? notes_->scrollBy(1) : forward();
    case Qt::Key_Up:
      return shifted ? notes_->scrollBy(-1) : back();
    case Qt::Key_Right:
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
      return forward();
    case Qt::Key_Left:
    case Qt::Key_Backspace:
      return back();
    case Qt::Key_Home:
      return run_.goTo(run_.firstStep(), false);
    case Qt::Key_End:
      return run_.goTo(run_.lesson().steps.size() - 1, false);
    case Qt::Key_A:
      return run_.revealAll();
    case Qt::Key_B:
    case Qt::Key_Period:
      blank_ = !blank_;
      return draw();
    case Qt::Key_E:
      return explore();
    case Qt::Key_M:
      return run_.nextMetric();
    case Qt::Key_N:
      notesWanted_ = !notesWanted_;
      return draw();
    case Qt::Key_R:
      return run_.toggleRecording();
    case Qt::Key_S:
      return toggleSettings();
    case Qt::Key_BracketLeft:
      return run_.stepWarp(-1);
    case Qt::Key_BracketRight:
      return run_.stepWarp(1);
    default:
      return QWidget::keyPressEvent(event);
  }
}

void LessonWindow::resizeEvent(QResizeEvent* event) {
  QWidget::resizeEvent(event);
  draw();
}

}  // namespace warpglass::gui
