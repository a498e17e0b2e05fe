#pragma once

#include <QPlainTextEdit>
#include <map>
#include <vector>

#include "gui/pages/cuda_highlighter.hpp"

class QHelpEvent;

namespace warpglass::gui {

/// What the margin says beside one line.
struct LineMark {
  struct Tag {
    QString text;
    bool warns = false;
  };

  std::vector<Tag> tags;
  QStringList details;    ///< lines of plain text, for a tooltip
  bool isFaulty = false;  ///< the whole line is tinted
};

using LineMarks = std::map<int, LineMark>;  ///< by line, counting from 1

/// Read-only CUDA source, with line numbers and marks in its margin.
class CodeView : public QPlainTextEdit {
 public:
  CodeView();

  void setTheme(const Theme& theme);

  /// Shows the source, with the definition of the kernel of this name lit and scrolled into view.
  void showKernel(const QString& source, const QString& kernel);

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
