#include "gui/lessons/slide.hpp"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

namespace warpglass::gui {

void Slide::setWords(const QString& title, const LessonText& text, const LessonText& later,
                     const Theme& theme) {
  title_ = title;
  text_ = text;
  later_ = later;
  theme_ = theme;
  setAccessibleName(title);
  setAccessibleDescription(text.plainText());
  update();
}

void Slide::paintEvent(QPaintEvent*) {
  constexpr int leastSize = 11;
  const QRectF area =
      QRectF(rect()).marginsRemoved({width() * 0.08, height() * 0.07, width() * 0.08, height() * 0.07});
  QTextDocument title;
  QTextDocument text;
  const auto layOut = [&](QTextDocument& document, int size, bool bold) {
    QFont face = font();
    face.setPixelSize(size);
    face.setBold(bold);
    document.setDefaultFont(face);
    document.setDocumentMargin(0);
    document.setTextWidth(area.width());
  };
  double gap = 0;
  double whole = 0;
  for (int size = std::max(leastSize, std::min(height() / 22, width() / 32));; size -= 1 + size / 16) {
    layOut(title, size * 8 / 5, true);
    title.setPlainText(title_);
    layOut(text, size, false);
    setLessonText(text, text_ + later_, area.width());
    gap = size * 1.4;
    whole = title.size().height() + gap + text.size().height();
    if (whole <= area.height() || size <= leastSize) break;
  }
  setLessonText(text, text_, area.width());
  // The narrowest that takes no more lines, so that no word is left alone on the last.
  const double titleHeight = title.size().height();
  for (double narrower = area.width() * 0.95; narrower > area.width() / 2; narrower *= 0.95) {
    const double fitting = title.textWidth();
    title.setTextWidth(narrower);
    if (title.size().height() <= titleHeight) continue;
    title.setTextWidth(fitting);
    break;
  }

  QPainter painter(this);
  painter.fillRect(rect(), theme_.surface);
  QFont small = font();
  small.setPixelSize(std::max(13, height() / 56));
  painter.setFont(small);
  painter.setPen(theme_.muted);
  painter.drawText(area.adjusted(0, 0, 0, height() * 0.04), Qt::AlignBottom | Qt::TextWordWrap, foot_);
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, theme_.text);
  painter.translate(area.left(), area.top() + std::max(0.0, (area.height() - whole) * 0.4));
  title.documentLayout()->draw(&painter, context);
  painter.translate(0, title.size().height() + gap);
  painter.fillRect(QRectF(0, -gap * 0.62, gap * 2.4, gap * 0.12), theme_.accent);
  text.documentLayout()->draw(&painter, context);
}

}  // namespace warpglass::gui
