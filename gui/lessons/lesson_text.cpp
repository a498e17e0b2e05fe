#include "gui/lessons/lesson_text.hpp"

#include <QBuffer>
#include <QFontInfo>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QUrl>

#include "gui/translation/text.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

QString addressOf(const QImage& picture) {
  return QString("picture:%1").arg(picture.cacheKey());
}

QString tagOf(const QImage& picture) {
  return "<img src=\"" + addressOf(picture) + '"';
}

/// A picture grows and shrinks with the type, so that a slide can fit both.
QSize shownSize(const QImage& picture, int typeSize, double width) {
  const QSizeF natural = QSizeF(picture.size()) * typeSize / 16;
  const QSizeF room(width, 24 * typeSize);
  return natural.scaled(natural.boundedTo(room), Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

QString styleSheet(int typeSize) {
  return QString(
             "p, ul, ol, pre, table, h1, h2, h3, h4, h5, h6 { margin-top: 0; margin-bottom: %1px; }"
             "p, li { line-height: 115%; }"
             "li { margin-bottom: %2px; }"
             "h1, h2, h3, h4, h5, h6 { font-size: medium; }"
             "pre { white-space: pre-wrap; }"
             "pre, code { font-family: 'DejaVu Sans Mono', monospace; font-size: %3px; }"
             "table { border-collapse: collapse; }"
             "th, td { border: 1px solid gray; padding: %2px %1px; }")
      .arg(typeSize * 6 / 10)
      .arg(typeSize * 3 / 10)
      .arg(typeSize * 15 / 16);
}

}  // namespace

LessonText LessonText::paragraph(const QString& words, bool bold) {
  LessonText text{bold ? "<p><b>" : "<p>"};
  text.addWords(words);
  text.html += bold ? "</b></p>" : "</p>";
  return text;
}

void LessonText::addWords(const QString& words) {
  // A figure and its unit stay on one line.
  html += toQt(printable(words.toStdString()))
              .toHtmlEscaped()
              .replace(QRegularExpression("(?<=\\d) (?=[µmnkMGT]?(s|B|FLOP)\\b)"), QChar(QChar::Nbsp));
}

void LessonText::addPicture(const QImage& picture) {
  html += tagOf(picture) + '>';
  pictures << picture;
}

QString LessonText::plainText() const {
  return QTextDocumentFragment::fromHtml(html).toPlainText().trimmed();
}

QString LessonText::standaloneHtml() const {
  QString whole = html;
  for (const QImage& picture : pictures) {
    QBuffer png;
    picture.save(&png, "PNG");
    whole.replace(tagOf(picture), "<img alt=\"\" src=\"data:image/png;base64," + png.data().toBase64() + '"');
  }
  return whole;
}

void setLessonText(QTextDocument& document, const LessonText& text, double width) {
  const int typeSize = QFontInfo(document.defaultFont()).pixelSize();
  document.setUndoRedoEnabled(false);
  document.setDefaultStyleSheet(styleSheet(typeSize));
  document.setIndentWidth(typeSize * 1.6);
  QString html = text.html.trimmed().replace("\n</code></pre>", "</code></pre>");
  for (const QImage& picture : text.pictures) {
    const QSize size = shownSize(picture, typeSize, width);
    // Twice the size that is shown, since painting scales it roughly, and paper is finer than a screen.
    document.addResource(QTextDocument::ImageResource, QUrl(addressOf(picture)),
                         picture.scaled(size * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    html.replace(
        tagOf(picture) + '>',
        tagOf(picture) + QString(" width=\"%1\" height=\"%2\">").arg(size.width()).arg(size.height()));
  }
  document.setHtml(html);
}

}  // namespace warpglass::gui
