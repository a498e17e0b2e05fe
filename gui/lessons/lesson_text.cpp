#include "gui/lessons/markdown.hpp"

#include <QFontInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace warpglass::gui {
namespace {

struct Stretch {
  int start;
  int length;
  QTextCharFormat format;
};

/// Last first, so that changing one does not move the next.
QList<Stretch> stretchesOf(const QTextDocument& document) {
  QList<Stretch> all;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    for (auto it = block.begin(); !it.atEnd(); ++it)
      all.prepend({it.fragment().position(), it.fragment().length(), it.fragment().charFormat()});
  }
  return all;
}

}  // namespace

QString escapeMarkdown(const QString& words) {
  QString escaped;
  for (const QChar letter : words) {
    if (letter.unicode() < 128 && (letter.isPunct() || letter.isSymbol())) escaped += '\\';
    escaped += letter.category() == QChar::Other_Control ? QChar(' ') : letter;
  }
  // A figure and its unit stay on one line.
  return escaped.replace(QRegularExpression("(?<=\\d) (?=[µmnkMGT]?(s|B|FLOP)\\b)"), QChar(QChar::Nbsp));
}

void setLessonText(QTextDocument& document, const QString& markdown) {
  document.setUndoRedoEnabled(false);
  // Without this, Qt looks for a picture's file as soon as it lays the text out.
  document.setLayoutEnabled(false);
  document.setMarkdown(markdown, {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
  const int size = QFontInfo(document.defaultFont()).pixelSize();
  QTextCursor cursor(&document);
  cursor.beginEditBlock();
  for (const Stretch& stretch : stretchesOf(document)) {
    cursor.setPosition(stretch.start);
    cursor.setPosition(stretch.start + stretch.length, QTextCursor::KeepAnchor);
    if (stretch.format.isImageFormat()) {
      cursor.removeSelectedText();
      continue;
    }
    const bool isCode =
        stretch.format.fontFixedPitch() || cursor.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    QTextCharFormat plain;
    plain.setFontWeight(stretch.format.fontWeight());
    plain.setFontItalic(stretch.format.fontItalic());
    if (isCode) plain.setFontFamilies({"DejaVu Sans Mono", "monospace"});
    if (isCode) plain.setProperty(QTextFormat::FontPixelSize, size * 15 / 16);
    cursor.setCharFormat(plain);
  }
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeFence);
    const bool codeGoesOn = isCode && block.next().blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    format.setTopMargin(0);
    format.setBottomMargin(codeGoesOn ? 0 : size * 0.6);
    format.setLineHeight(isCode ? 100 : 115, QTextBlockFormat::ProportionalHeight);
    format.setNonBreakableLines(false);
    QTextCursor(block).setBlockFormat(format);
  }
  cursor.endEditBlock();
  document.setIndentWidth(size * 1.6);
  document.setLayoutEnabled(true);
}

}  // namespace warpglass::gui
