// The part of the lesson window that lays it out, and takes its keys and buttons.

#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>
#include <utility>

#include "gui/charts/chart_view.hpp"
#include "gui/help/help_dialog.hpp"
#include "gui/language/text.hpp"
#include "gui/lessons/handout.hpp"
#include "gui/lessons/lesson_window.hpp"
#include "gui/lessons/notes_pane.hpp"
#include "gui/lessons/slide.hpp"
#include "gui/lessons/step_settings.hpp"
#include "gui/run/failure.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {

void LessonWindow::layOut() {
  setObjectName("lessonWindow");
  setWindowTitle(tr("%1 – Warpglass").arg(lesson_.title()));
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
  column->addWidget(banner_);
  column->addLayout(row, 1);
  column->addWidget(makeBar());
  giveUsualSize(this);

  // These work from inside the form too.
  bindKeys(this, Qt::Key_PageDown, [this] { forward(); });
  bindKeys(this, Qt::Key_PageUp, [this] { back(); });
  bindKeys(this, Qt::Key_Escape, [this] { leave(); });
  bindKeys(this, Qt::Key_F11, [this] { setPresenting(!presenting_); });
  bindKeys(this, Qt::Key_F5, [this] { rerun(); });
  bindKeys(this, Qt::Key_F1, [this] { HelpDialog::showShortcuts(this); });
  bindKeys(this, tr("Ctrl+R"), [this] { goTo(step_, isUncovered()); });
  bindKeys(this, tr("Ctrl+W"), [this] { close(); });
}

QWidget* LessonWindow::makeBar() {
  bar_ = new QWidget;
  auto* row = new QHBoxLayout(bar_);
  row->setContentsMargins(12, 8, 12, 8);
  const auto add = [&](const char* name, const QString& title, const QKeySequence& key,
                       const std::function<void()>& act) {
    QPushButton* button = makeButton(name, title, key);
    button->setFocusPolicy(Qt::NoFocus);  // each has a key, and Space must always mean "next"
    connect(button, &QPushButton::clicked, this, act);
    row->addWidget(button);
    return button;
  };
  back_ = add("lessonBack", "← " + tr("Back"), {}, [this] { back(); });
  forward_ = add("lessonForward", tr("Next"), {}, [this] { forward(); });
  forward_->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 13);
  setTone(forward_, "primary");
  position_ = makeCaption({});
  position_->setObjectName("lessonPosition");
  row->addSpacing(6);
  row->addWidget(position_);
  row->addStretch();
  needSetup_ << add("lessonSettings", tr("Settings"), Qt::Key_S, [this] { toggleSettings(); });
  needSetup_ << add("lessonExplore", tr("Explore"), Qt::Key_E, [this] { explore(); });
  auto* handout = new QPushButton(tr("&Handout") + "  ▾");
  handout->setObjectName("handoutButton");
  handout->setFocusPolicy(Qt::NoFocus);
  handout->setMenu(makeHandoutMenu());
  row->addWidget(handout);
  add("lessonPresent", tr("Present"), Qt::Key_F11, [this] { setPresenting(true); });
  return bar_;
}

QMenu* LessonWindow::makeHandoutMenu() {
  auto* menu = new QMenu(this);
  const auto addPdf = [&](const QString& title, const QString& name, bool answers) {
    menu->addAction(title, this, [this, name, answers] {
      QFileDialog* picker =
          makeSavePicker(this, tr("Export the handout"), name, tr("PDF document") + " (*.pdf)", "pdf");
      connect(picker, &QFileDialog::fileSelected, this,
              [this, answers](const QString& path) { exportTo(path, answers); });
      picker->open();
    });
  };
  addPdf(tr("PDF &without the answers…"), "handout.pdf", false);
  addPdf(tr("PDF with the &answers…"), "handout-answers.pdf", true);
  menu->addAction(tr("All &charts, into a folder…"), this, [this] {
    QFileDialog* picker = makeOpenPicker(this, tr("A folder for the charts"), {}, {}, QFileDialog::Directory);
    picker->setOption(QFileDialog::ShowDirsOnly);
    connect(picker, &QFileDialog::fileSelected, this, [this](const QString& folder) {
      QStringList files;
      for (const auto& [step, file] : chartNames(lesson_, folder)) files << file;
      askBeforeReplacing(this, files, [this, folder] { exportTo(folder + "/", true); });
    });
    picker->open();
  });
  return menu;
}

void LessonWindow::exportTo(const QString& path, bool answers) {
  exportPath_ = path;
  exportAnswers_ = answers;
  player_.playAll(lesson_, venue());
}

void LessonWindow::writeExport(const std::vector<StepOutcome>& outcomes) {
  const QString path = std::exchange(exportPath_, {});
  const auto refusal = failureOf([&] {
    path.endsWith('/') ? void(writeCharts(lesson_, outcomes, path, options_.exportSize, options_.theme))
                       : writeHandout(lesson_, outcomes, catalogue_, exportAnswers_, path);
  });
  if (isWaiting()) rerun();
  const auto lacking =
      std::ranges::find_if(outcomes, [](const StepOutcome& each) { return each.failure.has_value(); });
  if (refusal) {
    banner_->showError(toQt(*refusal));
  } else if (lacking != outcomes.end()) {
    banner_->showError(
        tr("Wrote %1, but step %2 is incomplete. %3")
            .arg(path, QString::number(lacking - outcomes.begin()), toQt(lacking->failure.value())));
  } else {
    banner_->showDone(tr("Wrote %1.").arg(path));
  }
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
  settings_->setVisible(setup_ && !settings_->isVisible());
  loadSettings();
  showControls();
  settings_->isVisible() ? settings_->focusFirstField() : setFocus();
}

void LessonWindow::loadSettings() {
  if (!setup_) settings_->hide();
  if (!setup_ || !settings_->isVisible()) return;
  settings_->load(*setup_);
  if (outcome_) take(StepOutcome(*outcome_));
}

void LessonWindow::explore() {
  if (!setup_) return;
  if (presenting_) setPresenting(false);
  emit exploreChosen(*setup_);
}

void LessonWindow::leave() {
  if (settings_->isVisible()) return toggleSettings();
  // Some clickers send Esc, so it must not lose the place in a lesson.
  const bool hasMore = step_ + 1 < lesson_.steps.size();
  presenting_ && (hasMore || !startedPresenting_) ? setPresenting(false) : void(close());
}

void LessonWindow::showControls() {
  const LessonStep& step = lesson_.steps[step_];
  const bool hasWords = !step.text.empty() || !step.answer.empty();
  const bool hasRoom = !settings_->isVisible() || width() > 3 * settings_->width() + notes_->width();
  notes_->setVisible(notesWanted_ && setup_ && hasWords && hasRoom && !blank_);
  bar_->setVisible(!presenting_);
  const std::size_t last = lesson_.steps.size() - 1;
  position_->setText(step_ == 0 ? QString() : tr("Step %1 of %2").arg(step_).arg(last));
  back_->setEnabled(step_ > firstStep_ || (revealed_ > 0 && beats() > 0));
  forward_->setEnabled(step_ < last || !isUncovered());
  forward_->setText((isUncovered() ? tr("Next") : tr("Reveal")) + " →");
  for (QPushButton* button : needSetup_) button->setEnabled(setup_.has_value());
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
      return goTo(firstStep_, false);
    case Qt::Key_End:
      return goTo(lesson_.steps.size() - 1, false);
    case Qt::Key_A:
      return revealAll();
    case Qt::Key_B:
    case Qt::Key_Period:
      blank_ = !blank_;
      return draw();
    case Qt::Key_E:
      return explore();
    case Qt::Key_M:
      return nextMetric();
    case Qt::Key_N:
      notesWanted_ = !notesWanted_;
      return draw();
    case Qt::Key_R:
      return toggleRecording();
    case Qt::Key_S:
      return toggleSettings();
    case Qt::Key_BracketLeft:
      return stepWarp(-1);
    case Qt::Key_BracketRight:
      return stepWarp(1);
    default:
      return QWidget::keyPressEvent(event);
  }
}

void LessonWindow::resizeEvent(QResizeEvent* event) {
  QWidget::resizeEvent(event);
  draw();
}

}  // namespace warpglass::gui
