#include "gui/charts/times_plot.hpp"

#include <algorithm>
#include <span>

#include "gui/charts/axis.hpp"
#include "gui/charts/bar_layer.hpp"
#include "gui/charts/contrast.hpp"
#include "gui/charts/mode_grid_plot.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/charts/shown_runs.hpp"
#include "gui/charts/times_marks.hpp"
#include "gui/charts/times_rows.hpp"
#include "gui/charts/times_scale.hpp"

namespace warpglass::gui {
namespace {

using Rows = std::span<const TimesRow>;

// In page units.
constexpr double leastRowPitch = 16;
constexpr double mostRowPitch = 88;
constexpr double leastBarRoom = 110;
constexpr double timesGap = 8;
constexpr double columnGap = 20;

constexpr std::size_t mostRowsInSlideColumn = 24;

constexpr double barThickness = 0.64;  // of a row

// On a log axis, a bar that is so nearly all one part takes that part's colour.
constexpr double nearlyAll = 0.95;

std::size_t largestPart(const TimesRow& row) {
  const auto& amounts = row.shares.amounts;
  return static_cast<std::size_t>(std::max_element(amounts.begin(), amounts.end()) - amounts.begin());
}

/// Columns of nearly equal length, cut between groups where there is such a place close by.
std::vector<Rows> splitRows(Rows rows, std::size_t columns) {
  std::vector<Rows> split;
  for (; columns > 1; --columns) {
    const std::size_t even = (rows.size() + columns - 1) / columns;
    std::size_t cut = even;
    for (const std::size_t near : {even - 2, even + 2, even - 1, even + 1, even}) {
      if (near > 0 && near < rows.size() && rows[near].startsGroup) cut = near;
    }
    split.push_back(rows.first(cut));
    rows = rows.subspan(cut);
  }
  split.push_back(rows);
  return split;
}

class TimesPlot : public Plot {
 public:
  /// `peak` is the DRAM peak of the cards, or zero.
  TimesPlot(const Figure& figure, TimesRows content, Captions captions, double peak);

  Captions captions() const override;
  std::size_t contenders() const override { return content_.rows.size(); }
  bool arrange(const QRectF& area, Drawing& drawing) override;
  void paint(QPainter& painter) override;
  QStringList detailsAt(QPointF point) const override;

 private:
  /// The measures that all columns share, so that their bars are to one scale.
  struct Layout {
    double pitch = 0;  ///< from row to row
    TextStyle name;
    TextStyle value;
    TextStyle small;
    double nameWidth = 0;  ///< with `runWidth`
    double nameRoom = 0;   ///< a longer name takes two lines
    double runWidth = 0;
    double shareWidth = 0;
    double stepWidth = 0;
    double axisLength = 0;
    bool withBounds = false;
  };

  bool hides(const TimesRow& row) const { return reveal_.hides(&row - content_.rows.data()); }
  bool hidesAny() const { return reveal_.hidesAnyOf(contenders()); }
  QString axisTitle() const;
  Parts barParts(const TimesRow& row) const;
  QString remarkText(const TimesRow& row) const;
  TextStyle remarkStyle(const TimesRow& row) const;
  TextStyle callStyle(Verdict call) const;
  bool fit(QSizeF column, std::size_t rows, bool withBounds);
  void addColumn(Rows rows, const QRectF& box, Drawing& drawing);
  void addAxis(const QRectF& bars, Drawing& drawing);
  void addRow(const TimesRow& row, QPointF origin, Drawing& drawing) const;
  void addBars(const QRectF& area, const std::vector<BarSet>& sets, double thickness);

  Theme theme_;
  bool presenting_;
  Reveal reveal_;
  Measure measure_;
  Quantity quantity_;
  Captions story_;  ///< its headline and subline
  TimesRows content_;
  bool hasBars_ = false;
  bool hasSteps_ = false;
  bool onlyCopies_ = false;
  bool stacked_ = false;      ///< some bar has several parts
  bool sharesApart_ = false;  ///< lengths do not add up on a log axis, so the parts get a strip of their own
  TimesScale scale_;

  Layout layout_;
  Drawing grid_;
  BarLayer bars_;
  Drawing hatches_;
  std::vector<std::pair<QRectF, const TimesRow*>> places_;
};

TimesPlot::TimesPlot(const Figure& figure, TimesRows content, Captions captions, double peak)
    : theme_(figure.theme),
      presenting_(figure.presenting),
      reveal_{figure.revealed},
      measure_(measureOf(figure.metric)),
      quantity_(quantityOf(measure_)),
      story_(std::move(captions)),
      content_(std::move(content)) {
  bool marksPeak = false;
  for (const TimesRow& row : content_.rows) {
    if (!row.hasBar()) continue;
    hasBars_ = true;
    hasSteps_ = hasSteps_ || !row.step.isEmpty();
    onlyCopies_ = onlyCopies_ || row.onlyCopies;
    stacked_ = stacked_ || row.shares.amounts.at(largestPart(row)) < nearlyAll;
    marksPeak = marksPeak || (row.isGpu && !row.onlyCopies && measure_ == Measure::bandwidth);
  }
  scale_ = chooseScale(content_.rows, quantity_, marksPeak ? peak : 0);
  sharesApart_ = stacked_ && scale_.axis.isLogarithmic() && !hasSteps_;
  if (!presenting_) return;
  dropRemarks(content_.rows);
  hasSteps_ = false;
}

Parts TimesPlot::barParts(const TimesRow& row) const {
  if (!scale_.axis.isLogarithmic() || !row.isGpu || !row.hasBar()) return row.shares;
  Parts whole;
  (stacked_ ? whole[Part::gpu] : whole.amounts.at(largestPart(row))) = 1;
  return whole;
}

Captions TimesPlot::captions() const {
  Captions captions = story_;
  captions.notes = content_.notes;
  if (scale_.breaks()) captions.notes.push_back(brokenBarNote());
  for (std::size_t part = 0; part < partCount; ++part) {
    const auto draws = [&](const TimesRow& row) {
      return barParts(row).amounts.at(part) > 0 || (sharesApart_ && row.shares.amounts.at(part) > 0);
    };
    if (std::any_of(content_.rows.begin(), content_.rows.end(), draws)) {
      captions.legend.push_back(legendEntry(part, theme_));
    }
  }
  if (hasBars_ && !presenting_) captions.legend.push_back(whiskerEntry(theme_));
  return captions;
}

QString TimesPlot::axisTitle() const {
  QString title = barsTitle(measure_, onlyCopies_, presenting_);
  if (reveal_.hides(0)) return title;
  if (scale_.axis.isLogarithmic()) title = tr("%1, on a logarithmic axis").arg(title);
  const auto judged = [](const TimesRow& row) { return !row.bound.isEmpty(); };
  const bool bounds = layout_.withBounds && std::any_of(content_.rows.begin(), content_.rows.end(), judged);
  return bounds ? tr("%1, and what bounds it").arg(title) : title;
}

QString TimesPlot::remarkText(const TimesRow& row) const {
  if (!layout_.withBounds || row.bound.isEmpty()) return row.remark;
  return row.remark.isEmpty() ? row.bound : tr("%1 · %2").arg(row.remark, row.bound);
}

TextStyle TimesPlot::remarkStyle(const TimesRow& row) const {
  if (!row.hasBar()) return {layout_.name.size, row.isError ? theme_.error : theme_.muted};
  return row.call == Verdict::same ? layout_.small : callStyle(row.call);
}

TextStyle TimesPlot::callStyle(Verdict call) const {
  if (call == Verdict::same) return {layout_.name.size, theme_.muted};
  return {layout_.name.size, call == Verdict::faster ? theme_.accent : theme_.error, true};
}

bool TimesPlot::fit(QSizeF column, std::size_t rows, bool withBounds) {
  Layout& at = layout_;
  at = {std::min(mostRowPitch, column.height() / static_cast<double>(rows))};
  at.withBounds = withBounds;
  if (at.pitch < leastRowPitch) return false;
  // Type shrinks before the bars become too short to compare.
  const int largest = presenting_ ? 20 : 16;
  const int smallest = presenting_ ? 14 : 11;
  if (at.pitch < smallest * 1.3) return false;
  for (int size = std::clamp(static_cast<int>(at.pitch * 0.62), smallest, largest); size >= smallest;
       --size) {
    at.name = {size, theme_.text};
    at.value = {size, theme_.text, true};
    at.small = {std::clamp(size - 2, 11, presenting_ ? 14 : 13), theme_.muted};
    at.shareWidth =
        sharesApart_ ? std::max(column.width() * 0.14, at.small.width(tr("Parts")) + 2 * timesGap) : 0;
    at.nameWidth = 0;
    const bool wraps = presenting_ && at.pitch >= 2 * at.name.lineHeight() + 2;
    at.nameRoom = column.width() * (wraps ? 0.38 : 1);
    bool namesFit = true;
    for (const TimesRow& row : content_.rows) {
      const QStringList lines = at.name.wrapEvenly(row.name, at.nameRoom);
      at.nameWidth = std::max(at.nameWidth, at.name.widest(lines));
      namesFit = namesFit && (lines.size() < 2 || at.name.height(lines) <= at.pitch);
    }
    if (!namesFit) continue;
    at.runWidth = 0;
    for (const TimesRow& row : content_.rows) {
      if (!row.run.isEmpty()) at.runWidth = std::max(at.runWidth, at.small.width(row.run) + 1.5 * timesGap);
    }
    at.nameWidth += at.runWidth + 1.5 * timesGap;

    at.stepWidth = hasSteps_ ? at.small.width(tr("Against the step before")) + 2 * timesGap : 0;
    for (const TimesRow& row : content_.rows) {
      if (!row.step.isEmpty())
        at.stepWidth = std::max(at.stepWidth, callStyle(row.stepVerdict).width(row.step) + 2 * timesGap);
    }

    const double room = column.width() - at.nameWidth - at.shareWidth - at.stepWidth;
    at.axisLength = room - 4.0 * size;  // the last tick's label reaches past the end
    for (const TimesRow& row : content_.rows) {
      double words = timesGap;
      if (row.hasBar()) words += at.value.width(valueText(row, quantity_)) + timesGap;
      words += remarkStyle(row).width(remarkText(row));
      at.axisLength = std::min(at.axisLength, (room - words) / std::max(scale_.reach(row), 1e-6));
    }
    const bool canYield = size > smallest || withBounds;
    const double least = presenting_ ? column.width() * 0.3 : leastBarRoom;
    if (at.axisLength >= (canYield ? column.width() * (size > 16 ? 0.48 : 0.4) : least)) return true;
  }
  return false;
}

bool TimesPlot::arrange(const QRectF& area, Drawing& drawing) {
  grid_ = {};
  hatches_ = {};
  bars_.clear();
  places_.clear();
  if (content_.rows.empty() || !area.isValid()) return area.isValid();

  const double above = scale_.peak > 0 || sharesApart_ || hasSteps_ ? 18 : 0;
  const double below = hasBars_ ? 40 : 0;
  const double height = area.height() - above - below;
  if (height < leastRowPitch) return false;
  const auto rowsThatFit = static_cast<std::size_t>(height / leastRowPitch);
  const std::vector<Rows> columns = splitRows(content_.rows, (content_.rows.size() - 1) / rowsThatFit + 1);
  if (presenting_ && columns.size() > 1 && content_.rows.size() <= mostRowsInSlideColumn) return false;
  std::size_t longest = 0;
  for (const Rows rows : columns) longest = std::max(longest, rows.size());
  const double width = (area.width() + columnGap) / static_cast<double>(columns.size()) - columnGap;
  if (!fit({width, height}, longest, true) && !fit({width, height}, longest, false)) return false;

  const double used = layout_.pitch * static_cast<double>(longest);
  const double top = area.top() + above + (height - used) / 3;
  double left = area.left();
  for (const Rows rows : columns) {
    addColumn(rows, {left, top, width, layout_.pitch * static_cast<double>(rows.size())}, drawing);
    left += width + columnGap;
  }
  if (hasBars_) {
    const double middle = columns.size() > 1 ? area.center().x() : area.center().x() + layout_.nameWidth / 2;
    const double halfTitle = layout_.small.width(axisTitle()) / 2;
    if (2 * halfTitle > area.width()) return false;
    drawing.addText(axisTitle(), layout_.small, {std::min(middle, area.right() - halfTitle), top + used + 31},
                    Qt::AlignHCenter);
  }
  return true;
}

void TimesPlot::addColumn(Rows rows, const QRectF& box, Drawing& drawing) {
  if (rows.empty()) return;
  const QRectF barArea(box.left() + layout_.nameWidth, box.top(), layout_.axisLength, box.height());
  QRectF shareArea = box;
  shareArea.setLeft(box.right() - layout_.shareWidth + timesGap);
  if (hasBars_) addAxis(barArea, drawing);

  std::vector<BarSet> bars;
  std::vector<BarSet> shares;
  for (std::size_t part = 0; part < partCount; ++part) {
    bars.push_back({legendEntry(part, theme_).color});
    shares.push_back(bars.back());
    for (const TimesRow& row : rows) {
      bars.back().lengths.push_back(hides(row) ? 0 : barParts(row).amounts.at(part) * scale_.length(row));
      shares.back().lengths.push_back(row.isGpu && !hides(row) ? row.shares.amounts.at(part) : 0);
    }
  }
  addBars(barArea, bars, barThickness);
  if (sharesApart_ && !reveal_.hides(0)) {
    addBars(shareArea, shares, barThickness * 0.7);
    const QString title = tr("Share of the time");
    drawing.addText(layout_.small.width(title) < shareArea.width() ? title : tr("Parts"), layout_.small,
                    {shareArea.center().x(), box.top() - 9}, Qt::AlignHCenter);
  }

  const double stepsLeft = box.right() - layout_.stepWidth + 2 * timesGap;
  // A step may be against a rung that is still hidden.
  if (hasSteps_ && !hidesAny())
    drawing.addText(tr("Against the step before"), layout_.small, {stepsLeft, box.top() - 9});

  double top = box.top();
  for (const TimesRow& row : rows) {
    if (row.startsGroup && top > box.top())
      grid_.addLine({box.left(), top, box.right(), top}, theme_.border, 1);
    const QPointF origin(barArea.left(), top + layout_.pitch / 2);
    if (row.run.isEmpty() || row.startsGroup || top == box.top())
      drawing.addBlock(layout_.name.wrapEvenly(row.name, layout_.nameRoom), layout_.name,
                       origin - QPointF(layout_.runWidth + 1.5 * timesGap, 0), Qt::AlignRight);
    addRow(row, origin, drawing);
    if (!hidesAny()) drawing.addText(row.step, callStyle(row.stepVerdict), {stepsLeft, origin.y()});
    if (!hides(row)) places_.emplace_back(QRectF(box.left(), top, box.width(), layout_.pitch), &row);
    top += layout_.pitch;
  }
}

void TimesPlot::addBars(const QRectF& area, const std::vector<BarSet>& sets, double thickness) {
  bars_.add(area, sets, thickness);
  for (std::size_t row = 0; row < sets.front().lengths.size(); ++row) {
    QRectF box(area.left(), area.top() + layout_.pitch * (static_cast<double>(row) + (1 - thickness) / 2), 0,
               layout_.pitch * thickness);
    for (std::size_t part = 0; part < partCount; ++part) {
      box = {box.topRight(), QSizeF(sets[part].lengths[row] * area.width(), box.height())};
      const Hatch hatch = legendEntry(part, theme_).hatch;
      if (box.width() > 0 && (hatch != Hatch::none || isStark(theme_)))
        hatches_.addFill(box, sets[part].color, hatch, edgeIn(theme_));
    }
  }
}

void TimesPlot::addAxis(const QRectF& bars, Drawing& drawing) {
  if (reveal_.hides(0)) {
    // The axis ends where the longest bar does, so its values would tell.
    grid_.addLine({bars.topLeft(), bars.bottomLeft()}, theme_.border, 1);
    grid_.addLine({bars.bottomLeft(), bars.bottomRight()}, theme_.border, 1);
    return;
  }
  const double roomPerTick = layout_.small.size * (quantity_ == Quantity::seconds ? 5.0 : 7.0);
  for (const Axis::Tick& tick : scale_.axis.ticks(std::max(0.1, roomPerTick / bars.width()), quantity_)) {
    if (scale_.breaks() && tick.position > scale_.axis.position(scale_.longestWhole)) continue;
    const double x = bars.left() + tick.position * bars.width();
    grid_.addLine({x, bars.top(), x, bars.bottom() + 3}, theme_.border, 1);
    drawing.addText(tick.label, layout_.small, {x, bars.bottom() + 13}, Qt::AlignHCenter);
  }
  if (scale_.peak <= 0) return;
  const double x = bars.left() + scale_.axis.position(scale_.peak) * bars.width();
  const QString label = tr("DRAM peak, %1").arg(formatQuantity(scale_.peak, quantity_));
  const TextStyle style{layout_.small.size, theme_.text};
  const double half = style.width(label) / 2;
  drawing.addText(label, style, {std::min(x, bars.right() + 3.0 * style.size - half), bars.top() - 10},
                  Qt::AlignHCenter);
  drawing.addLine({x, bars.top() - 2, x, bars.bottom()}, theme_.text, 1.5, Qt::DashLine);
}

void TimesPlot::addRow(const TimesRow& row, QPointF origin, Drawing& drawing) const {
  drawing.addText(row.run, layout_.small, origin - QPointF(1.5 * timesGap, 0), Qt::AlignRight);
  if (hides(row)) {
    drawing.addText(QStringLiteral("?"), {layout_.value.size, theme_.muted, true},
                    origin + QPointF(timesGap, 0));
    return;
  }
  if (!row.hasBar()) {
    drawing.addPlate(drawing.addText(row.remark, remarkStyle(row), origin + QPointF(timesGap, 0)),
                     theme_.surface);
    return;
  }
  const QPointF high = origin + QPointF(scale_.reach(row) * layout_.axisLength, 0);
  if (scale_.isBroken(row)) {
    addBreak(origin + QPointF(scale_.breakPlace() * layout_.axisLength, 0),
             layout_.pitch * (barThickness / 2 + 0.07), theme_, drawing);
  } else {
    const QPointF low = origin + QPointF(scale_.axis.position(row.low) * layout_.axisLength, 0);
    drawing.addWhisker({low, high}, std::min(5.0, layout_.pitch * 0.17), theme_.text);
  }
  const QRectF value = drawing.addText(valueText(row, quantity_), layout_.value, high + QPointF(timesGap, 0));
  drawing.addPlate(value, theme_.surface);
  const QString remark = remarkText(row);
  if (remark.isEmpty()) return;
  drawing.addPlate(drawing.addText(remark, remarkStyle(row), {value.right() + timesGap, origin.y()}),
                   theme_.surface);
}

void TimesPlot::paint(QPainter& painter) {
  grid_.paint(painter);
  bars_.paint(painter);
  hatches_.paint(painter);
}

QStringList TimesPlot::detailsAt(QPointF point) const {
  for (const auto& [box, row] : places_) {
    if (box.contains(point)) return row->shownDetails(hidesAny());
  }
  return {};
}

}  // namespace

std::unique_ptr<Plot> makeTimesPlot(const Figure& figure) {
  const ShownRuns shown(figure);
  const Measure measure = measureOf(figure.metric);
  TimesRows content = shown.compares() ? comparedRows(shown, measure) : timesRows(figure.results, measure);
  Captions captions = captionsOf(shown.headline(measure));
  if (suitsModeGrid(content)) return makeModeGridPlot(figure, std::move(content), std::move(captions));
  return std::make_unique<TimesPlot>(figure, std::move(content), std::move(captions), shown.commonPeak());
}

}  // namespace warpglass::gui
