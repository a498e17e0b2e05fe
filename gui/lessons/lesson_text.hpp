#pragma once

#include <QImage>
#include <QString>

class QTextDocument;

namespace warpglass::gui {

/// Some of a lesson's text, ready to show. The HTML is our own making: a user's HTML is escaped in it.
struct LessonText {
  QString html;
  QList<QImage> pictures = {};

  /// A paragraph of exactly these words.
  static LessonText paragraph(const QString& words, bool bold = false);

  void addWords(const QString& words);
  void addPicture(const QImage& picture);
  LessonText operator+(const LessonText& more) const { return {html + more.html, pictures + more.pictures}; }

  bool isEmpty() const { return html.trimmed().isEmpty(); }
  QString plainText() const;

  /// The HTML with its pictures inside it.
  QString standaloneHtml() const;
};

/// Fills the document, in its default font. No picture is wider than `width`.
void setLessonText(QTextDocument& document, const LessonText& text, double width);

}  // namespace warpglass::gui
