#pragma once

#include <QTextBrowser>

#include "gui/charts/theme.hpp"
#include "gui/lessons/lesson_text.hpp"

namespace warpglass::gui {

/// A step's title, text and answer, beside its chart.
class NotesPane : public QTextBrowser {
 public:
  NotesPane();

  /// `size` is in pixels.
  void setWords(const QString& title, const LessonText& text, const LessonText& answer, const Theme& theme,
                int size);

  void scrollBy(int direction);

  /// Nothing is loaded from a file: the text brings its own pictures.
  QVariant loadResource(int, const QUrl&) override { return {}; }

 private:
  QString title_;
};

}  // namespace warpglass::gui
