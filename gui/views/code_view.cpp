#include "gui/views/code_view.hpp"

#include <QFontDatabase>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>
#include <algorithm>

namespace warpglass::gui {
namespace {

constexpr int marginGap = 10;
constexpr int tagPadding = 6;
constexpr int tagGap = 4;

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
  tagFont_ = font();
  // Unless the family is set, a painter gives the tags the code's, and they overflow.
  tagFont_.setFamily(tagFont_.family());
  tagFont_.setPointSizeF(font().pointSizeF() * 0.92);
  QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  code.setStyleHint(QFont::Monospace);
  code.setPointSizeF(font().pointSizeF() * 1.05);
  setFont(code);
  setFrameShape(QFrame::NoFrame);
  setLineWrapMode(QPlainTextEdit::NoWrap);
  setReadOnly(true);
  setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  setTabChangesFocus(true);
  placeMargin();
  margin_->setObjectName("sourceMargin");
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
  turnToKernel(kernel);
}

void CodeView::turnToKernel(const QString& kernel) {
  const QString source = toPlainText();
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
    verticalScrollBar()->setValue(top.firstLineNumber() - 1);
  }
  light();
}

void CodeView::useDocument(QTextDocument& shared) {
  if (qobject_cast<QPlainTextDocumentLayout*>(shared.documentLayout()) == nullptr)
    shared.setDocumentLayout(new QPlainTextDocumentLayout(&shared));
  highlighter_->setParent(this);
  highlighter_->setDocument(&shared);
  const double tabStop = tabStopDistance();
  setDocument(&shared);
  shared.setDefaultFont(font());
  setTabStopDistance(tabStop);
}

int CodeView::widthFor(int columns) const {
  const int margin = tagsWidth({{{tr("%1 sectors").arg(32)}}}) + QFontMetrics(tagFont_).averageCharWidth() +
                     fontMetrics().horizontalAdvance("0000") + marginGap;
  const double text =
      QFontMetricsF(font()).horizontalAdvance(QString(columns + 1, '0')) + 2 * document()->documentMargin();
  return margin + static_cast<int>(text) + verticalScrollBar()->sizeHint().width();
}

void CodeView::setMarks(LineMarks marks) {
  marks_ = std::move(marks);
  placeMargin();
  light();
}

void CodeView::lightNothing() {
  lastLit_ = -1;
  tagRoom_ = 0;
  light();
}

void CodeView::changeEvent(QEvent* event) {
  QPlainTextEdit::changeEvent(event);
  if (event->type() == QEvent::FontChange) placeMargin();
}

int CodeView::tagsWidth(const LineMark& mark) const {
  int width = 0;
  for (const LineMark::Tag& tag : mark.tags)
    width += QFontMetrics(tagFont_).horizontalAdvance(tag.text) + 2 * tagPadding + tagGap;
  return width;
}

void CodeView::placeMargin() {
  // While the text can change, the margin only grows: its marks come and go with every key.
  int tags = isReadOnly() ? 0 : tagRoom_;
  for (const auto& [line, mark] : marks_) tags = std::max(tags, tagsWidth(mark));
  tagRoom_ = tags;
  // In steps, so that the code stays where it is while a figure gains a digit.
  const int step = QFontMetrics(tagFont_).averageCharWidth() * (isReadOnly() ? 8 : 1);
  const int width = (tags + step - 1) / step * step + fontMetrics().horizontalAdvance("0000") + marginGap;
  setViewportMargins(width, 0, 0, 0);
  margin_->setGeometry(0, 0, width, viewport()->height());
}

void CodeView::light() {
  QList<QTextEdit::ExtraSelection> lines;
  const auto tint = [&](int number, QColor wash, float strength) {
    const QTextBlock block = document()->findBlockByNumber(number);
    if (!block.isValid()) return;
    wash.setAlphaF(strength);
    QTextEdit::ExtraSelection line;
    line.cursor = QTextCursor(block);
    line.format.setBackground(wash);
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    lines << line;
  };
  for (int number = firstLit_; number <= lastLit_; ++number) tint(number, theme_.selection, 0.55F);
  for (const auto& [line, mark] : marks_) {
    if (mark.isFaulty) tint(line - 1, theme_.error, 0.16F);
  }
  setExtraSelections(lines);
  margin_->update();
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
  if (watched == margin_ && event->type() == QEvent::Paint) {
    paintMargin();
  } else if (watched == margin_ && event->type() == QEvent::ToolTip) {
    showDetails(*static_cast<QHelpEvent*>(event));
  } else {
    return QPlainTextEdit::eventFilter(watched, event);
  }
  return true;
}

void CodeView::showDetails(const QHelpEvent& event) {
  const auto mark = marks_.find(cursorForPosition({0, event.y()}).blockNumber() + 1);
  if (mark == marks_.end()) return QToolTip::hideText();
  const QString words = mark->second.details.join('\n').toHtmlEscaped();
  QToolTip::showText(event.globalPos(), "<p style='white-space:pre'>" + words + "</p>", margin_);
}

void CodeView::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  margin_->setGeometry(0, 0, viewportMargins().left(), viewport()->height());
}

void CodeView::paintTags(QPainter& painter, const LineMark& mark, const QRectF& room) const {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(tagFont_);
  double left = room.right() - tagsWidth(mark) + tagGap;
  for (const LineMark::Tag& tag : mark.tags) {
    const QRectF box(left, room.top() + 0.5,
                     QFontMetrics(tagFont_).horizontalAdvance(tag.text) + 2 * tagPadding, room.height() - 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tag.warns ? theme_.error : theme_.selection);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(tag.warns ? theme_.surface : theme_.text);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, tag.text);
    left = box.right() + tagGap;
  }
}

void CodeView::paintMargin() {
  QPainter painter(margin_);
  painter.fillRect(margin_->rect(), theme_.surface);
  for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
    const QRectF place = blockBoundingGeometry(line).translated(contentOffset());
    if (place.top() > margin_->height()) break;
    const int number = line.blockNumber();
    if (const auto mark = marks_.find(number + 1); mark != marks_.end()) {
      const int right = margin_->width() - marginGap - fontMetrics().horizontalAdvance("0000");
      paintTags(painter, mark->second, QRectF(0, place.top(), right, fontMetrics().height()));
    }
    painter.setFont(font());
    painter.setPen(number >= firstLit_ && number <= lastLit_ ? theme_.accent : theme_.muted);
    painter.drawText(QRectF(0, place.top(), margin_->width() - marginGap, place.height()), Qt::AlignRight,
                     QString::number(number + 1));
  }
}

}  // namespace warpglass::gui
