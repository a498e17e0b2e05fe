#include "gui/views/cuda_highlighter.hpp"

namespace warpglass::gui {
namespace {

// One alternation, so that whatever starts first wins: a keyword inside a comment is a comment.
constexpr const char* tokenPattern =
    R"((//.*|/\*.*?(?:\*/|$)))"
    R"(|("(?:\\.|[^"\\])*"|\b\d[\w.']*))"
    R"(|\b(__\w+|threadIdx|blockIdx|blockDim|gridDim|warpSize|atomic[A-Z]\w*)\b)"
    R"(|(^\s*#\s*\w+|\b(?:alignas|auto|bool|break|case|char|class|const|constexpr|continue|do|double|else)"
    R"(|enum|extern|false|float[234]?|for|if|inline|int|long|namespace|nullptr|reinterpret_cast|return)"
    R"(|sizeof|static|static_assert|static_cast|struct|switch|template|true|typename|unsigned|using|void)"
    R"(|volatile|while|size_t|u?int\d+_t|u?int[234]|double[234])\b))";

constexpr int insideComment = 1;

QTextCharFormat textColor(const QColor& colour, QFont::Weight weight = QFont::Normal) {
  QTextCharFormat format;
  format.setForeground(colour);
  format.setFontWeight(weight);
  return format;
}

}  // namespace

CudaHighlighter::CudaHighlighter(QTextDocument* document)
    : QSyntaxHighlighter(document), tokens_(tokenPattern) {
  setTheme(Theme::light());
}

void CudaHighlighter::setTheme(const Theme& theme) {
  // The charts' colours are made for bars, and are too pale for text on white.
  const auto legible = [&](const QColor& colour) {
    return theme.isDark ? colour.lighter(120) : colour.darker(140);
  };
  const std::vector formats{textColor(theme.muted), textColor(legible(theme.together)),
                            textColor(legible(theme.kernel), QFont::Bold), textColor(theme.accent)};
  if (formats == formats_) return;
  formats_ = formats;
  rehighlight();
}

void CudaHighlighter::highlightBlock(const QString& line) {
  // A line that continues a block comment is read as though the comment opened on it.
  const QString opening = previousBlockState() == insideComment ? "/*" : "";
  const int shift = static_cast<int>(opening.size());
  setCurrentBlockState(0);
  for (auto matches = tokens_.globalMatch(opening + line); matches.hasNext();) {
    const QRegularExpressionMatch match = matches.next();
    const int start = std::max(static_cast<int>(match.capturedStart()) - shift, 0);
    const int end = static_cast<int>(match.capturedEnd()) - shift;
    setFormat(start, end - start, formats_.at(match.lastCapturedIndex() - 1));
    if (match.captured().startsWith("/*") && !match.captured().endsWith("*/")) {
      setCurrentBlockState(insideComment);
    }
  }
}

}  // namespace warpglass::gui
