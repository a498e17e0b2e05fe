#include "gui/lessons/notes_pane.hpp"

#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QTextFrame>
#include <utility>

namespace warpglass::gui {

NotesPane::NotesPane() {
  setObjectName("lessonNotes");
  setFrameShape(QFrame::NoFrame);
  setOpenLinks(false);
  setFocusPolicy(Qt::NoFocus);  // the arrow keys belong to the lesson
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void NotesPane::setWords(const QString& title, const LessonText& text, const LessonText& answer,
                         const Theme& theme, int size) {
  const int scrolled = std::exchange(title_, title) == title ? verticalScrollBar()->value() : 0;
  QFont face = font();
  face.setPixelSize(size);
  document()->setDefaultFont(face);
  document()->setDocumentMargin(size);
  setLessonText(*document(), LessonText::paragraph(title, true) + text, width() - 3 * size);
  if (!answer.isEmpty()) {
    QTextDocument words;
    words.setDefaultFont(face);
    setLessonText(words, answer, width() - 4.5 * size);
    QTextFrameFormat box;
    box.setBackground(theme.selection);
    box.setTopMargin(size * 0.6);
    box.setPadding(size * 0.6);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertFrame(box);
    cursor.setBlockFormat(words.begin().blockFormat());
    cursor.insertFragment(QTextDocumentFragment(&words));
  }
  verticalScrollBar()->setValue(scrolled);
}

void NotesPane::scrollBy(int direction) {
  verticalScrollBar()->setValue(verticalScrollBar()->value() + direction * height() / 3);
}

}  // namespace warpglass::gui
