#pragma once

#include <QRegularExpression>
#include <QSyntaxHighlighter>

#include "gui/charts/theme.hpp"

namespace warpglass::gui {

/// Colours CUDA C++, making most of the words that plain C++ lacks.
class CudaHighlighter : public QSyntaxHighlighter {
 public:
  explicit CudaHighlighter(QTextDocument* document);

  void setTheme(const Theme& theme);

 protected:
  void highlightBlock(const QString& line) override;

 private:
  QRegularExpression tokens_;
  std::vector<QTextCharFormat> formats_;  ///< one for each group of tokens_
};

}  // namespace warpglass::gui
