#include "gui/charts/drawing.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace warpglass::gui {
namespace {

QFont fontOf(const TextStyle& style) {
  QFont font;
  if (style.code) {
    font.setFamily(QStringLiteral("monospace"));
    font.setStyleHint(QFont::Monospace);
  }
  font.setPixelSize(style.size);
  font.setBold(style.bold);
  // Hinted text does not scale in proportion, so it would outgrow the place that was measured for it.
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

// XML has no way to write these characters, so one of them would spoil a whole SVG file.
QString printable(QString text) {
  for (QChar& each : text) {
    if (each.category() == QChar::Other_Control || each.isNonCharacter()) each = u' ';
  }
  return text;
}

/// Of the same length, with no place to break between a number and its unit, or inside the unit.
QString unbreakable(QString text) {
  static const QRegularExpression beforeUnit(QStringLiteral("(?<=\\d) (?=([nµm]?s|[kKMGT]?i?B)\\b)"));
  text.replace(beforeUnit, QStringLiteral("\u00a0"));
  return text.replace(QStringLiteral("B/s"), QStringLiteral("B.s"));
}

}  // namespace

double TextStyle::width(const QString& text) const {
  return QFontMetricsF(fontOf(*this)).horizontalAdvance(printable(text));
}

QStringList TextStyle::wrap(const QString& text, double lineWidth) const {
  if (text.isEmpty()) return {};
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  option.setUseDesignMetrics(true);
  const QString plain = printable(text);
  QTextLayout layout(unbreakable(plain), fontOf(*this));
  layout.setTextOption(option);
  QStringList lines;
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    line.setLineWidth(lineWidth);
    lines << plain.mid(line.textStart(), line.textLength()).trimmed();
  }
  layout.endLayout();
  return lines;
}

QRectF Drawing::addText(const QString& text, const TextStyle& style, QPointF anchor, Qt::Alignment side) {
  QRectF box(anchor.x(), anchor.y() - style.size * 0.58, style.width(text), style.size * 1.16);
  if (side == Qt::AlignRight) box.moveRight(anchor.x());
  if (side == Qt::AlignHCenter) box.moveCenter(anchor);
  if (!text.isEmpty()) labels_.push_back({printable(text), box, style});
  return box;
}

double Drawing::addLines(const QStringList& lines, const TextStyle& style, QPointF topLeft) {
  double height = 0;
  for (const QString& line : lines) {
    addText(line, style, topLeft + QPointF(0, height + style.lineHeight() / 2));
    height += style.lineHeight();
  }
  return height;
}

void Drawing::addBox(const QRectF& box, const QColor& color, double radius) {
  boxes_.push_back({box, color, radius});
}

void Drawing::addLine(const QLineF& line, const QColor& color, double width, Qt::PenStyle style) {
  lines_.push_back({line, color, width, style});
}

void Drawing::paint(QPainter& painter) const {
  for (const Line& line : lines_) {
    painter.setPen(QPen(line.color, line.width, line.style, Qt::FlatCap));
    painter.drawLine(line.line);
  }
  painter.setPen(Qt::NoPen);
  for (const Box& box : boxes_) {
    painter.setBrush(box.color);
    painter.drawRoundedRect(box.rect, box.radius, box.radius);
  }
  for (const Label& label : labels_) {
    painter.setFont(fontOf(label.style));
    painter.setPen(label.style.color);
    const double baseline = label.box.center().y() + label.style.size * 0.35;
    painter.drawText(QPointF(label.box.left(), baseline), label.text);
  }
}

}  // namespace warpglass::gui
