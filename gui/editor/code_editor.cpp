#include "gui/editor/code_editor.hpp"

#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <algorithm>

namespace warpglass::gui {
namespace {

constexpr int indentWidth = 2;
constexpr double smallestCodeSize = 7;
constexpr double largestCodeSize = 40;

int indentOf(const QString& line) {
  return static_cast<int>(std::ranges::find_if(line, [](QChar each) { return !each.isSpace(); }) -
                          line.begin());
}

}  // namespace

CodeEditor::CodeEditor() : usualSize_(font().pointSizeF() / 1.05) {
  setReadOnly(false);
  setTabChangesFocus(false);
  setLineWrapMode(QPlainTextEdit::WidgetWidth);  // it is narrow, and the index is often at a line's end
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  zoomBy(0);
}

void CodeEditor::startAt(const QString& kernel) {
  moveCursor(QTextCursor::Start);
  turnToKernel(kernel);
  lightNothing();
}

void CodeEditor::goToLine(int line) {
  const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
  QTextCursor cursor(block);
  cursor.setPosition(block.position() + indentOf(block.text()));
  setTextCursor(cursor);
  setFocus();
}

void CodeEditor::zoomBy(int points) {
  QFont code = font();
  code.setPointSizeF(points == 0 ? usualSize_
                                 : std::clamp(code.pointSizeF() + points, smallestCodeSize, largestCodeSize));
  setFont(code);
  setTabStopDistance(fontMetrics().horizontalAdvance(' ') * 2 * indentWidth);
}

bool CodeEditor::event(QEvent* event) {
  // Here Save and the zoom keys mean the text, and not the whole window.
  const auto isOurs = [](const QKeyEvent* key) {
    return key->matches(QKeySequence::Save) ||
           (key->modifiers().testFlag(Qt::ControlModifier) &&
            QList<int>{Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus, Qt::Key_0}.contains(key->key()));
  };
  if (event->type() == QEvent::ShortcutOverride && isOurs(static_cast<QKeyEvent*>(event))) {
    event->accept();
    return true;
  }
  return CodeView::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool isTab = key == Qt::Key_Tab || key == Qt::Key_Backtab;
  if (event->matches(QKeySequence::Save)) return emit savePressed();
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    if (key == Qt::Key_Plus || key == Qt::Key_Equal) return zoomBy(1);
    if (key == Qt::Key_Minus) return zoomBy(-1);
    if (key == Qt::Key_0) return zoomBy(0);
    if (isTab) {
      setTabChangesFocus(true);
      focusNextPrevChild(key == Qt::Key_Tab);
      return setTabChangesFocus(false);
    }
  } else if (!isReadOnly()) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) return breakLine();
    if (isTab) return shiftLines(key == Qt::Key_Tab);
    if (event->text() == "}") return closeBrace();
  }
  CodeView::keyPressEvent(event);
}

void CodeEditor::wheelEvent(QWheelEvent* event) {
  if (!event->modifiers().testFlag(Qt::ControlModifier)) return CodeView::wheelEvent(event);
  if (event->angleDelta().y() != 0) zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
}

void CodeEditor::breakLine() {
  QTextCursor cursor = textCursor();
  cursor.beginEditBlock();
  cursor.removeSelectedText();
  const QString before = cursor.block().text().left(cursor.positionInBlock());
  cursor.insertText('\n' + before.left(indentOf(before)) +
                    QString(before.trimmed().endsWith('{') ? indentWidth : 0, ' '));
  cursor.endEditBlock();
  setTextCursor(cursor);
}

void CodeEditor::closeBrace() {
  QTextCursor cursor = textCursor();
  const QString line = cursor.block().text();
  if (!cursor.hasSelection() && line.trimmed().isEmpty() && cursor.positionInBlock() >= indentWidth)
    cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor, indentWidth);
  cursor.insertText("}");
  setTextCursor(cursor);
}

void CodeEditor::shiftLines(bool right) {
  QTextCursor cursor = textCursor();
  const QString step(indentWidth, ' ');
  if (right && !cursor.hasSelection()) return insertPlainText(step);
  const int end = std::max(cursor.selectionEnd() - 1, cursor.selectionStart());
  const int last = document()->findBlock(end).blockNumber();
  cursor.beginEditBlock();
  for (QTextBlock line = document()->findBlock(cursor.selectionStart());
       line.isValid() && line.blockNumber() <= last; line = line.next()) {
    QTextCursor start(line);
    if (!right) {
      start.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor,
                         std::min(indentOf(line.text()), indentWidth));
    }
    start.insertText(right ? step : QString());
  }
  cursor.endEditBlock();
}

}  // namespace warpglass::gui
