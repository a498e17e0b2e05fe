#pragma once

#include <QPointer>

#include "gui/lessons/lesson_window.hpp"
#include "gui/main_window/main_window.hpp"

namespace warpglass::gui {

/// The main window's Teach menu, and the lesson windows that it opens.
class Classroom : public QObject {
  Q_OBJECT

 public:
  Classroom(Catalogue catalogue, RunnerMaker makeRunner);
  ~Classroom() override;

  /// Gives it the menu. A window that replaces another needs it again.
  void attach(MainWindow& window);

  /// Unless it has been offered before.
  void offerTour();

  void show(const Lesson& lesson, bool presenting, const std::optional<Figure>& shown = {});

  /// Null while there is none.
  LessonWindow* lessonWindow() const { return lesson_; }

 private:
  void openOwn();
  /// A mistake in the lesson shows in the main window.
  void openShipped(const QString& id, bool presenting);
  void openFile(const QString& path);
  void showAt(const std::optional<Backend>& backend, const Lesson& lesson, bool presenting,
              const std::optional<Figure>& shown);

  void addLessons(QMenu* menu);
  void askToOpen();
  void askWhereToAdd();
  void presentView();
  void addView(const QString& path);

  /// Of the chart in front. Says why, if there is none.
  std::optional<Setup> setupInFront();

  Catalogue catalogue_;
  RunnerMaker makeRunner_;
  QPointer<MainWindow> window_;
  QPointer<LessonWindow> lesson_;
};

}  // namespace warpglass::gui
