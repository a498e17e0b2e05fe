#include "gui/pages/code_view.hpp"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace warpglass::gui {
namespace {

constexpr int marginGap = 10;

/// Where the function whose header starts at `from` has its closing brace.
qsizetype endOfBody(const QString& source, qsizetype from) {
  int depth = 0;
  for (qsizetype at = from; at < source.size(); ++at) {
    if (source[at] == '{') ++depth;
    if (source[at] == '}' && --depth == 0) return at;
  }
  return from;
}

}  // namespace

CodeView::CodeView() : highlighter_(new CudaHighlighter(document())), margin_(new QWidget(this)) {
  QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  code.setStyleHint(QFont::Monospace);
  code.setPointSizeF(font().pointSizeF() * 1.05);
  setFont(code);
  setFrameShape(QFrame::NoFrame);
  setLineWrapMode(QPlainTextEdit::NoWrap);
  setReadOnly(true);
  setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  setTabChangesFocus(true);
  setViewportMargins(QFontMetrics(code).horizontalAdvance("0000") + marginGap, 0, 0, 0);
  margin_->installEventFilter(this);
  connect(this, &QPlainTextEdit::updateRequest, margin_, [this] { margin_->update(); });
}

void CodeView::setTheme(const Theme& theme) {
  theme_ = theme;
  highlighter_->setTheme(theme);
  light();
}

void CodeView::showKernel(const QString& source, const QString& kernel) {
  setPlainText(source);
  const QRegularExpression header(
      R"(^[^/\n]*__global__[^;{]*?\b)" + QRegularExpression::escape(kernel) + R"(\s*\()",
      QRegularExpression::MultilineOption);
  const qsizetype start = source.indexOf(header);
  firstLit_ = 0;
  lastLit_ = -1;
  if (start >= 0) {
    QTextBlock top = document()->findBlock(static_cast<int>(start));
    setTextCursor(QTextCursor(top));
    if (top.previous().text().startsWith("template")) top = top.previous();
    firstLit_ = top.blockNumber();
    lastLit_ = document()->findBlock(static_cast<int>(endOfBody(source, start))).blockNumber();
    // The comment above a kernel says what it teaches.
    while (top.previous().text().startsWith("//")) top = top.previous();
    verticalScrollBar()->setValue(top.blockNumber() - 1);
  }
  light();
}

void CodeView::light() {
  QColor wash = theme_.selection;
  wash.setAlphaF(0.55F);
  QList<QTextEdit::ExtraSelection> lines;
  for (int number = firstLit_; number <= lastLit_; ++number) {
    QTextEdit::ExtraSelection line;
    line.cursor = QTextCursor(document()->findBlockByNumber(number));
    line.format.setBackground(wash);
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    lines << line;
  }
  setExtraSelections(lines);
  margin_->update();
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
  if (watched != margin_ || event->type() != QEvent::Paint)
    return QPlainTextEdit::eventFilter(watched, event);
  paintMargin();
  return true;
}

void CodeView::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  margin_->setGeometry(0, 0, viewportMargins().left(), viewport()->height());
}

void CodeView::paintMargin() {
  QPainter painter(margin_);
  painter.fillRect(margin_->rect(), theme_.surface);
  painter.setFont(font());
  for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
    const QRectF place = blockBoundingGeometry(line).translated(contentOffset());
    if (place.top() > margin_->height()) break;
    const int number = line.blockNumber();
    painter.setPen(number >= firstLit_ && number <= lastLit_ ? theme_.accent : theme_.muted);
    painter.drawText(QRectF(0, place.top(), margin_->width() - marginGap, place.height()), Qt::AlignRight,
                     QString::number(number + 1));
  }
}

}  // namespace warpglass::gui
