#pragma once

#include <QPlainTextEdit>

#include "gui/pages/cuda_highlighter.hpp"

namespace warpglass::gui {

/// Read-only CUDA source, with line numbers.
class CodeView : public QPlainTextEdit {
 public:
  CodeView();

  void setTheme(const Theme& theme);

  /// Shows the source, with the definition of the kernel of this name lit and scrolled into view.
  void showKernel(const QString& source, const QString& kernel);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void paintMargin();
  void light();

  CudaHighlighter* highlighter_;
  QWidget* margin_;
  Theme theme_ = Theme::light();
  int firstLit_ = 0;  ///< lines, from 0
  int lastLit_ = -1;
};

}  // namespace warpglass::gui
