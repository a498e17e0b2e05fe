#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "gui/charts/figure.hpp"

class QTextDocument;

namespace warpglass::gui {

/// Flows text and charts down the A4 pages of a PDF, in units of a 96th of an inch.
class Pager {
 public:
  static constexpr double width = 674;

  /// `title` is the document's, and stands at the foot of each page.
  explicit Pager(const QString& title);

  /// Turns the page, unless this much fits on it or it is still blank.
  void keepTogether(double height);
  void skip(double height) { y_ += height; }

  /// Breaks between lines. With a valid `bar`, the text is indented behind a bar of that colour.
  void add(QTextDocument& text, const QColor& color, const QColor& bar = {});
  static double heightOf(QTextDocument& text, bool barred = false);

  void add(const Figure& figure, double height);

  /// Lines to write on.
  void addRules(int count);
  static constexpr double ruleHeight = 24;

  QByteArray finish();

 private:
  void turn();
  void drawFoot();

  QString title_;
  QBuffer bytes_;
  QPdfWriter pdf_;
  QPainter painter_;
  double y_ = 0;
  int page_ = 1;
};

}  // namespace warpglass::gui
