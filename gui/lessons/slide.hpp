#pragma once

#include <QWidget>

#include "gui/charts/theme.hpp"
#include "gui/lessons/lesson_text.hpp"

namespace warpglass::gui {

/// A title over some text, as large as the widget has room for.
class Slide : public QWidget {
 public:
  /// Room is kept for `later`, which is
  /// not shown, so that nothing moves when it is.
  void setWords(const QString& title, const LessonText& text, const LessonText& later, const Theme& theme);

  /// Small plain text, for the lecturer rather than the room.
  void setFoot(const QString& words) { foot_ = words; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString title_;
  LessonText text_;
  LessonText later_;
  QString foot_;
  Theme theme_ = Theme::light();
};

}  // namespace warpglass::gui
