#pragma once

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QStringList>
#include <vector>

class QPainter;

namespace warpglass::gui {

/// With the spaces between them that the language wants. Empty ones are left out.
QString joinSentences(const QStringList& sentences);

/// Moves rising centres apart until things of those heights fit between `top` and `bottom`.
void spreadApart(std::vector<double>& centres, const std::vector<double>& heights, double top, double bottom);

/// What tells a fill from another of like lightness. It is drawn as lines, so it stays vector in a file.
enum class Hatch { none, rising, falling, crossed, upright, framed, dashed };

struct TextStyle {
  int size = 14;  ///< in page units
  QColor color;
  bool bold = false;
  bool code = false;  ///< in a fixed-width face

  /// The face of code, by its real name: not every platform knows the alias "monospace".
  static QString fixedFamily();

  double width(const QString& text) const;
  double lineHeight() const { return size * 1.3; }

  /// Cut short, with an ellipsis, if it is wider than that.
  QString elided(const QString& text, double lineWidth, Qt::TextElideMode where = Qt::ElideRight) const;
  /// Breaks between words, or inside one that is longer than a line. Nothing is dropped.
  QStringList wrap(const QString& text, double lineWidth) const;

  /// In as few lines as wrap(), but of like length, and broken after a comma where that serves.
  QStringList wrapEvenly(const QString& text, double lineWidth) const;

  double widest(const QStringList& lines) const;
  double height(const QStringList& lines) const { return lineHeight() * static_cast<double>(lines.size()); }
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

  /// Lines that are together centred vertically on `anchor`.
  void addBlock(const QStringList& lines, const TextStyle& style, QPointF anchor,
                Qt::Alignment side = Qt::AlignLeft);

  void addBox(const QRectF& box, const QColor& color, double radius = 0);

  /// A box that stands for a series. It has an outline if `edge` is a colour.
  void addFill(const QRectF& box, const QColor& color, Hatch hatch, const QColor& edge, double radius = 0);

  /// A patch behind a label, so that no line runs through it.
  void addPlate(const QRectF& label, const QColor& color) { addBox(label.adjusted(-3, -1, 3, 1), color); }

  void addLine(const QLineF& line, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);

  /// A level line with a cap at each end, which reaches `cap` above and below it.
  void addWhisker(const QLineF& line, double cap, const QColor& color);

  /// Lines, then boxes, then text.
  void paint(QPainter& painter) const;

  const std::vector<Label>& labels() const { return labels_; }

  /// Whether a label leaves the page, or lies on another.
  bool isCrowded(QSizeF page) const;

 private:
  struct Box {
    QRectF rect;
    QColor color;
    double radius;
    Hatch hatch = Hatch::none;
    QColor edge = {};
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
