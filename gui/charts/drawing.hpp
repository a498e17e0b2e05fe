#pragma once

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QString>
#include <vector>

class QPainter;

namespace warpglass::gui {

struct TextStyle {
  int size = 14;  ///< in page units
  QColor color;
  bool bold = false;
  bool code = false;  ///< in a fixed-width face

  double width(const QString& text) const;
  double lineHeight() const { return size * 1.3; }

  /// Breaks between words, or inside one that is longer than a line. Nothing is dropped.
  QStringList wrap(const QString& text, double lineWidth) const;
};

/// Text and marks that have been given their places. The text is always plain, never markup.
class Drawing {
 public:
  struct Label {
    QString text;
    QRectF box;
    TextStyle style;
  };

  /// One line, centred vertically on `anchor`, which `side` says is its left end, middle or right end.
  QRectF addText(const QString& text, const TextStyle& style, QPointF anchor,
                 Qt::Alignment side = Qt::AlignLeft);

  /// Lines downwards from `topLeft`. Returns the height that they take.
  double addLines(const QStringList& lines, const TextStyle& style, QPointF topLeft);

  void addBox(const QRectF& box, const QColor& color, double radius = 0);

  /// A patch behind a label, so that no line runs through it.
  void addPlate(const QRectF& label, const QColor& color) { addBox(label.adjusted(-3, -1, 3, 1), color); }

  void addLine(const QLineF& line, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);

  /// Lines, then boxes, then text.
  void paint(QPainter& painter) const;

  const std::vector<Label>& labels() const { return labels_; }

 private:
  struct Box {
    QRectF rect;
    QColor color;
    double radius;
  };
  struct Line {
    QLineF line;
    QColor color;
    double width;
    Qt::PenStyle style;
  };

  std::vector<Box> boxes_;
  std::vector<Line> lines_;
  std::vector<Label> labels_;
};

}  // namespace warpglass::gui
