#pragma once

#include <QPlainTextEdit>

#include "gui/state/line_marks.hpp"
#include "gui/views/cuda_highlighter.hpp"

class QHelpEvent;

namespace warpglass::gui {

/// Read-only CUDA source, with line numbers and marks in its margin.
class CodeView : public QPlainTextEdit {
 public:
  CodeView();

  void setTheme(const Theme& theme);

  /// Shows the source, with the definition of the kernel of this name lit and scrolled into view.
  void showKernel(const QString& source, const QString& kernel);

  /// The same for the text that it has.
  void turnToKernel(const QString& kernel);
  /// Shows and changes a document that outlives this view.
  void useDocument(QTextDocument& shared);
  /// The width at which a line of so many characters fits beside a margin with a mark.
  int widthFor(int columns) const;

  /// Replaces the marks, and fits the margin to them.
  void setMarks(LineMarks marks);
  const LineMarks& marks() const { return marks_; }

 protected:
  /// Takes the light off the kernel.
  void lightNothing();

  void changeEvent(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  int tagsWidth(const LineMark& mark) const;
  void placeMargin();
  void paintMargin();
  void paintTags(QPainter& painter, const LineMark& mark, const QRectF& room) const;
  void showDetails(const QHelpEvent& event);
  void light();

  CudaHighlighter* highlighter_;
  QWidget* margin_;
  QFont tagFont_;
  LineMarks marks_;
  Theme theme_ = Theme::light();
  int tagRoom_ = 0;
  int firstLit_ = 0;  ///< lines, from 0
  int lastLit_ = -1;
};

}  // namespace warpglass::gui
