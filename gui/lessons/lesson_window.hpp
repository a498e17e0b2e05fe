#pragma once

#include <QWidget>

#include "gui/lessons/lesson_run.hpp"

class QStackedWidget;

namespace warpglass::gui {

class Banner;
class ChartView;
class LessonBar;
class NotesPane;
class Slide;
class StepSettings;

/// Shows a lesson, and takes its keys. Full screen, it shows the chart alone; in a window, the text too.
class LessonWindow : public QWidget {
  Q_OBJECT

 public:
  LessonWindow(Lesson lesson, const Catalogue& catalogue, std::unique_ptr<Runner> runner,
               const LessonRun::Options& options);

  LessonRun& run() { return run_; }
  void setPresenting(bool presenting);

 signals:
  /// The user wants to go on with this in the main window.
  void exploreChosen(const warpglass::gui::Setup& setup);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void layOut();
  void connectParts();
  /// On a blank screen, these two only bring the step back.
  void forward();
  void back();
  void toggleSettings();
  void loadSettings();
  void showMachine();
  void explore();
  void leave();
  void draw();

  LessonRun run_;
  bool presenting_ = false;
  bool startedPresenting_ = false;
  bool notesWanted_ = true;
  bool blank_ = false;
  Banner* banner_;
  QStackedWidget* stage_;
  ChartView* chart_;
  Slide* slide_;
  QWidget* black_;
  NotesPane* notes_;
  StepSettings* settings_;
  LessonBar* bar_;
};

}  // namespace warpglass::gui
