#pragma once

#include <QWidget>

#include "gui/lessons/lesson_run.hpp"

class QLabel;
class QMenu;
class QPushButton;

namespace warpglass::gui {

/// The buttons under a lesson, and its Handout menu.
class LessonBar : public QWidget {
  Q_OBJECT

 public:
  explicit LessonBar(LessonRun& run);

 signals:
  void backPressed();
  void forwardPressed();
  void settingsPressed();
  void explorePressed();
  void presentPressed();

 private:
  QMenu* makeHandoutMenu();
  void present();

  LessonRun& run_;
  QLabel* position_ = nullptr;
  QPushButton* back_ = nullptr;
  QPushButton* forward_ = nullptr;
  QList<QPushButton*> needSetup_;
};

}  // namespace warpglass::gui
