#include "gui/charts/sheet.hpp"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <utility>

#include "gui/charts/contrast.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {
namespace {

constexpr QSizeF usualPage(1040, 600);
constexpr QSizeF slidePage(600, 380);
constexpr int mostAttempts = 120;
constexpr qsizetype mostSmallLines = 2;

QString questionOf(const Figure& figure) {
  if (!figure.question.trimmed().isEmpty()) return figure.question;
  if (figure.view == View::warps) return Words::tr("What does this step cost?");
  if (figure.view == View::why) return Words::tr("What sets the time?");
  if (figure.view == View::multiprocessors) return Words::tr("How does the launch fill the card?");
  if (figure.view == View::coverage) return Words::tr("Which block writes where?");
  if (figure.view == View::sharing) return Words::tr("What do the threads of a block share?");
  if (figure.view == View::timeline) return Words::tr("Where does the time go?");
  return Words::tr("Which is fastest?");
}

Captions titled(Captions captions, const Figure& figure) {
  if (figure.title.trimmed().isEmpty()) return captions;
  const QString finding = std::exchange(captions.headline, figure.title);
  captions.details.prepend(Words::tr("%1.").arg(finding));
  return captions;
}

}  // namespace

QString shownHeadline(const Figure& figure) {
  const auto plot = makePlot(figure);
  return Reveal{figure.revealed}.hidesAnyOf(plot->contenders()) ? questionOf(figure)
                                                                : titled(plot->captions(), figure).headline;
}

Sheet::Sheet(const Figure& figure, QSize pixels, double leastScale, double zoom)
    : theme_(figure.theme),
      presenting_(figure.presenting),
      plot_(makePlot(figure)),
      pixels_(pixels.expandedTo({1, 1})) {
  // The page is chosen for the figure with all revealed, so that the type keeps its size at every reveal.
  std::unique_ptr<Plot> partial;
  if (Reveal{figure.revealed}.hidesAnyOf(plot_->contenders())) {
    Figure whole = figure;
    whole.revealed = plot_->contenders();
    partial = std::exchange(plot_, makePlot(whole));
  }
  chooseWords(figure);

  const auto scaleFor = [&](QSizeF page) {
    return std::min(pixels_.width() / page.width(), pixels_.height() / page.height());
  };
  page_ = QSizeF(pixels_) / (zoom * std::max(leastScale, scaleFor(presenting_ ? slidePage : usualPage)));
  // A plot answers for its labels on the usual page. On a smaller one, any of them may run into another.
  const auto isCrowded = [&] {
    return (presenting_ || zoom > 1) && scale() > scaleFor(usualPage) && drawing_.isCrowded(page_);
  };
  const double step = presenting_ ? 1.03 : 1.06;
  int attempt = 1;
  const auto growUntilItFits = [&] {
    for (; (!arrange() || isCrowded()) && attempt < mostAttempts; ++attempt) {
      page_ *= step;
      growth_ *= step;
    }
  };
  growUntilItFits();
  if (!partial) return;
  plot_ = std::move(partial);
  hiding_ = true;
  hidingAll_ = figure.revealed == 0U;
  growUntilItFits();
}

void Sheet::chooseWords(const Figure& figure) {
  captions_ = titled(plot_->captions(), figure);
  if (plot_->showsResults()) provenance_ = Provenance(figure);
  if (provenance_.marksHeadline) captions_.headline += u'†';
  // What is noted about a trace is its result. What is noted about a recording is not, and is never hidden.
  if (isTraced(figure.view)) {
    for (Note& note : std::exchange(provenance_.notes, {})) captions_.notes.push_back(std::move(note));
  }
  if (plot_->contenders() == 0) return;
  if (figure.revealed || !figure.question.isEmpty()) question_ = questionOf(figure);
  if (!presenting_) return;
  if (figure.view == View::warps && figure.title.isEmpty())
    captions_.details.clear();  // the small print has them
  // What a slide must say to be read rightly joins its small print. Only errors keep lines of their own.
  const auto takeKeys = [](std::vector<Note>& notes, QStringList& keys) {
    for (const Note& note : notes) {
      if (note.isKey && !note.isError) keys << note.text;
    }
    std::erase_if(notes, [](const Note& note) { return !note.isError; });
  };
  takeKeys(provenance_.notes, provenance_.brief);
  takeKeys(captions_.notes, smallNotes_);
}

/// A slide's frame gives up less of its size than a plot that needs a larger page.
int Sheet::slideType(int size) const {
  return static_cast<int>(std::lround(size * std::pow(std::min(growth_, 3.0), 0.6)));
}

bool Sheet::arrange() {
  drawing_ = {};
  Drawing unseen;
  const double start = presenting_ ? 10 : addBanner(18);
  double top =
      std::max(addHeadline(captions_.headline, captions_.details, start, hiding_ ? unseen : drawing_),
               addHeadline(question_, {}, start, hiding_ ? drawing_ : unseen));
  top = addLegend(top, hidingAll_ ? unseen : drawing_);
  double bottom = presenting_ ? addOrigin(page_.height() - 8) : addFooter(page_.height() - 12);
  if (bottom < top) return false;
  bottom = addNotes(provenance_.notes, bottom, drawing_);
  bottom = addNotes(captions_.notes, bottom, hiding_ ? unseen : drawing_);
  return plot_->arrange(QRectF(margin(), top, textWidth(), bottom - top), drawing_);
}

double Sheet::addBanner(double top) {
  if (provenance_.banner.isEmpty()) return top;
  const TextStyle style{15, theme_.text, true};
  const QPointF padding(9, 3);
  const QStringList lines = style.wrap(provenance_.banner, page_.width() - 2 * (margin() + padding.x()));
  QRectF box(margin(), top - 6, 0, 0);
  box.setHeight(drawing_.addLines(lines, style, box.topLeft() + padding) + 2 * padding.y());
  for (const QString& line : lines) box.setWidth(std::max(box.width(), style.width(line) + 2 * padding.x()));
  drawing_.addBox(box, theme_.selection, 5);
  return box.bottom() + 5;
}

double Sheet::addHeadline(const QString& headline, const QStringList& details, double top,
                          Drawing& drawing) const {
  const double width = textWidth();
  TextStyle title{presenting_ ? slideType(24) : 22, theme_.text, true};
  if (presenting_) {
    while (title.size > slideType(19) && title.width(headline) > width) --title.size;
    while (title.size > slideType(16) && title.wrap(headline, width).size() > 2) --title.size;
  } else {
    // One line of slightly smaller type reads better than two, and leaves more room for the plot.
    while (title.size > 18 && title.width(headline) > width) --title.size;
    if (title.width(headline) > width) title.size = 20;
  }
  const QStringList lines = presenting_ ? title.wrapEvenly(headline, width) : title.wrap(headline, width);
  top += drawing.addLines(lines, title, {margin(), top}) + 4;
  TextStyle style{14, theme_.muted};
  if (!presenting_ || plot_->contenders() == 0)
    return top + drawing.addLines(style.wrap(joinSentences(details), width), style, {margin(), top}) + 10;
  // A slide takes the first sentence that fits on one line.
  for (const QString& sentence : details) {
    for (style.size = slideType(15); style.size >= slideType(12); --style.size) {
      if (style.width(sentence) <= width)
        return top + drawing.addLines({sentence}, style, {margin(), top}) + 6;
    }
  }
  return top + 2;
}

double Sheet::addLegend(double top, Drawing& drawing) const {
  if (captions_.legend.empty()) return top;
  const TextStyle style{13, theme_.text};
  constexpr double markWidth = 16;
  constexpr double indent = markWidth + 6;
  constexpr double lineHeight = 20;
  QPointF at(margin(), top + lineHeight / 2);
  for (const LegendEntry& entry : captions_.legend) {
    if (at.x() > margin() && at.x() + indent + style.width(entry.label) > page_.width() - margin()) {
      at = {margin(), at.y() + lineHeight};
    }
    switch (entry.mark) {
      case LegendEntry::Mark::box:
        drawing.addFill({at.x(), at.y() - markWidth / 2, markWidth, markWidth}, entry.color, entry.hatch,
                        edgeIn(theme_), 2);
        break;
      case LegendEntry::Mark::whisker:
        drawing.addWhisker({at, at + QPointF(markWidth, 0)}, 4, entry.color);
        break;
    }
    at.setX(drawing.addText(entry.label, style, at + QPointF(indent, 0)).right() + (presenting_ ? 14 : 20));
  }
  return at.y() + lineHeight / 2 + (presenting_ ? 4 : 8);
}

double Sheet::addFooter(double bottom) {
  const TextStyle style{12, theme_.muted};
  const double width = textWidth();
  const QString separator = QStringLiteral(" · ");
  QStringList lines;
  for (const QStringList& phrases : provenance_.footer) {
    for (const QString& phrase : phrases) {
      if (&phrase != &phrases.first() && !lines.isEmpty() &&
          style.width(lines.last() + separator + phrase) <= width) {
        lines.last() += separator + phrase;
      } else {
        lines << style.wrap(phrase, width);
      }
    }
  }
  const double top = bottom - style.lineHeight() * static_cast<double>(lines.size());
  drawing_.addLines(lines, style, {margin(), top});
  return top - 8;
}

double Sheet::addOrigin(double bottom) {
  if (provenance_.label.isEmpty()) return bottom;
  const TextStyle label{slideType(12), theme_.text, true};
  const QPointF padding(6, 2);
  const double indent = label.width(provenance_.label) + 2 * padding.x() + 6;
  const QString separator = QStringLiteral(" · ");
  const QString words = (provenance_.brief + smallNotes_).join(separator);
  TextStyle style{label.size, theme_.muted};
  while (style.size > slideType(10) && style.width(words) > textWidth() - indent) --style.size;
  QStringList lines = style.wrap(words, textWidth() - indent);
  // A larger page fits them in two lines, unless that would leave nothing readable.
  if (lines.size() > mostSmallLines && growth_ < 2) return 0;
  const double top = bottom - std::max(style.height(lines), style.lineHeight());
  if (hiding_) lines = style.wrap(provenance_.brief.join(separator), textWidth() - indent);
  const QRectF box =
      drawing_.addText(provenance_.label, label, {margin() + padding.x(), top + style.lineHeight() / 2});
  drawing_.addFill({box.topLeft() - padding, box.bottomRight() + padding}, theme_.selection, Hatch::none,
                   edgeIn(theme_), 4);
  drawing_.addLines(lines, style, {margin() + indent, top});
  return top - 8;
}

double Sheet::addNotes(const std::vector<Note>& notes, double bottom, Drawing& drawing) const {
  for (auto note = notes.rbegin(); note != notes.rend(); ++note) {
    const TextStyle style{presenting_ ? 12 : 14, note->isError ? theme_.error : theme_.text};
    const QStringList lines = style.wrap(note->text, textWidth() - 12);
    const double height = style.lineHeight() * static_cast<double>(lines.size());
    drawing.addBox({margin(), bottom - height, 3, height}, note->isError ? theme_.error : theme_.muted);
    drawing.addLines(lines, style, {margin() + 12, bottom - height});
    bottom -= height + 6;
  }
  return bottom;
}

void Sheet::paint(QPainter& painter) {
  painter.save();
  painter.fillRect(QRect({}, pixels_), theme_.surface);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.scale(scale(), scale());
  plot_->paint(painter);
  drawing_.paint(painter);
  painter.restore();
}

}  // namespace warpglass::gui
