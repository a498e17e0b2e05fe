#include "gui/charts/times_plot.hpp"

#include <algorithm>
#include <span>

#include "gui/charts/chart_layer.hpp"
#include "gui/charts/mode_grid_plot.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/charts/shown_runs.hpp"
#include "gui/charts/times_marks.hpp"
#include "gui/charts/times_panels.hpp"
#include "gui/charts/times_rows.hpp"
#include "report/change.hpp"

namespace warpglass::gui {
namespace {

using Rows = std::span<const TimesRow>;
using Column = std::vector<TimesPanel>;

// In page units.
constexpr double leastRowPitch = 16;
constexpr double mostRowPitch = 88;
constexpr double leastBarRoom = 110;
constexpr double timesGap = 8;
constexpr double columnGap = 20;
constexpr double headingHeight = 28;
constexpr double ticksHeight = 20;
constexpr double peakHeight = 16;

constexpr std::size_t mostRowsInSlideColumn = 24;
constexpr double barThickness = 0.72;  // of a row

/// Columns of nearly equal length, cut between groups where there is such a place close by.
std::vector<Column> columnsOf(Rows rows, const std::vector<TimesPanel>& panels, std::size_t count) {
  std::vector<Column> columns;
  for (; count > 0 && !rows.empty(); --count) {
    const std::size_t even = (rows.size() + count - 1) / count;
    std::size_t cut = even;
    for (const std::size_t near : {even - 2, even + 2, even - 1, even + 1, even}) {
      if (count > 1 && near > 0 && near < rows.size() && rows[near].startsGroup) cut = near;
    }
    Column& column = columns.emplace_back();
    for (const TimesPanel& panel : panels) {
      const TimesRow* first = std::max(rows.data(), panel.rows.data());
      const TimesRow* last = std::min(rows.data() + cut, panel.rows.data() + panel.rows.size());
      if (first < last) column.push_back({panel.heading, {first, last}, panel.end});
    }
    rows = rows.subspan(cut);
  }
  return columns;
}

class TimesPlot : public Plot {
 public:
  /// `peak` is the DRAM peak of the cards, or zero.
  TimesPlot(const Figure& figure, TimesRows content, Captions captions, double peak);

  Captions captions() const override { return captions_; }
  std::size_t contenders() const override { return content_.rows.size(); }
  bool arrange(const QRectF& area, Drawing& drawing) override;
  void paint(QPainter& painter) override;
  QStringList detailsAt(QPointF point) const override;

 private:
  /// The measures that all columns share.
  struct Layout {
    double pitch = 0;  ///< from row to row
    TextStyle name;
    TextStyle value;
    TextStyle small;
    double nameWidth = 0;  ///< with `runWidth`
    double nameRoom = 0;   ///< a longer name takes two lines
    double runWidth = 0;
    double stepWidth = 0;
    double axisLength = 0;
    bool withBounds = false;
  };

  bool hides(const TimesRow& row) const { return reveal_.hides(&row - content_.rows.data()); }
  bool hidesAny() const { return reveal_.hidesAnyOf(contenders()); }
  bool marksPeak(const TimesPanel& panel) const { return peak_ > 0 && panel.rows.front().isGpu; }
  TextStyle headingStyle() const { return {presenting_ ? 16 : 15, theme_.text, true}; }
  QString remarkText(const TimesRow& row) const;
  TextStyle remarkStyle(const TimesRow& row) const;
  TextStyle callStyle(Verdict call) const;

  /// The height of all that a panel has besides its rows.
  double frameHeight(const TimesPanel& panel) const;
  double pitchFor(const std::vector<Column>& columns, double height) const;
  bool fitNames(double width);
  double longestAxis(double room) const;
  bool fit(double width, double pitch, bool withBounds);

  void addPanel(const TimesPanel& panel, const QRectF& box, Drawing& drawing);
  void addScale(const TimesPanel& panel, ChartArea& bars, Drawing& drawing) const;
  void addRow(const TimesRow& row, const TimesPanel& panel, QPointF origin, Drawing& drawing) const;

  Theme theme_;
  bool presenting_;
  Reveal reveal_;
  Quantity quantity_;
  Captions captions_;
  TimesRows content_;
  double peak_ = 0;
  bool hasSteps_ = false;
  std::vector<TimesPanel> panels_;  ///< they point into content_

  Layout layout_;
  Drawing rules_;
  ChartLayer bars_;
  Drawing hatches_;
  std::vector<std::pair<QRectF, const TimesRow*>> places_;
};

TimesPlot::TimesPlot(const Figure& figure, TimesRows content, Captions captions, double peak)
    : theme_(figure.theme),
      presenting_(figure.presenting),
      reveal_{figure.revealed},
      quantity_(quantityOf(measureOf(figure.metric))),
      captions_(std::move(captions)),
      content_(std::move(content)) {
  auto& rows = content_.rows;
  captions_.notes = content_.notes;
  captions_.legend = legendOf(rows, theme_);
  if (presenting_ && captions_.legend.size() == 1) captions_.legend.clear();  // the heading says what it is
  std::ranges::copy(spreadLegendOf(rows, theme_, presenting_), std::back_inserter(captions_.legend));
  if (presenting_) dropRemarks(rows);
  blankHidden(rows, reveal_);

  // A peak far above every bar would only squeeze them, and is not what limits them.
  const auto nearsPeak = [&](const TimesRow& row) {
    return row.isGpu && !row.onlyCopies && 10 * row.value > peak;
  };
  if (quantity_ == Quantity::bytesPerSecond && std::ranges::any_of(rows, nearsPeak)) peak_ = peak;
  hasSteps_ = std::ranges::any_of(rows, [](const TimesRow& row) { return !row.step.isEmpty(); });
  panels_ = panelsOf(content_, quantity_, peak_);
}

QString TimesPlot::remarkText(const TimesRow& row) const {
  if (!layout_.withBounds || row.bound.isEmpty()) return row.remark;
  const QString bound = tr("bound by %1").arg(row.bound);
  return row.remark.isEmpty() ? bound : tr("%1 · %2").arg(row.remark, bound);
}

TextStyle TimesPlot::remarkStyle(const TimesRow& row) const {
  if (!row.hasBar()) return {layout_.name.size, row.isError ? theme_.error : theme_.muted};
  return row.call == Verdict::same ? layout_.small : callStyle(row.call);
}

TextStyle TimesPlot::callStyle(Verdict call) const {
  if (call == Verdict::same) return {layout_.name.size, theme_.muted};
  return {layout_.name.size, call == Verdict::faster ? theme_.accent : theme_.error, true};
}

double TimesPlot::frameHeight(const TimesPanel& panel) const {
  return headingHeight + (marksPeak(panel) ? peakHeight : 0) + (presenting_ ? 0 : ticksHeight);
}

double TimesPlot::pitchFor(const std::vector<Column>& columns, double height) const {
  double pitch = mostRowPitch;
  for (const Column& column : columns) {
    double room = height;
    std::size_t rows = 0;
    for (const TimesPanel& panel : column) {
      room -= frameHeight(panel);
      rows += panel.rows.size();
    }
    pitch = std::min(pitch, room / static_cast<double>(rows));
  }
  return pitch;
}

bool TimesPlot::fitNames(double width) {
  Layout& at = layout_;
  const bool wraps = presenting_ && at.pitch >= 2 * at.name.lineHeight() + 2;
  at.nameRoom = width * (wraps ? 0.34 : 1);
  at.nameWidth = at.runWidth = 0;
  at.stepWidth = hasSteps_ ? at.small.width(tr("Against the step before")) + 2 * timesGap : 0;
  for (const TimesRow& row : content_.rows) {
    const QStringList lines = at.name.wrapEvenly(row.name, at.nameRoom);
    if (lines.size() > 1 && at.name.height(lines) > at.pitch) return false;
    at.nameWidth = std::max(at.nameWidth, at.name.widest(lines));
    if (!row.run.isEmpty()) at.runWidth = std::max(at.runWidth, at.small.width(row.run) + 1.5 * timesGap);
    if (!row.step.isEmpty())
      at.stepWidth = std::max(at.stepWidth, callStyle(row.stepVerdict).width(row.step) + 2 * timesGap);
  }
  at.nameWidth += at.runWidth + 1.5 * timesGap;
  return true;
}

double TimesPlot::longestAxis(double room) const {
  double length = room - 4.0 * layout_.name.size;  // the last tick's label reaches past the end
  for (const TimesPanel& panel : panels_) {
    for (const TimesRow& row : panel.rows) {
      double words = timesGap + remarkStyle(row).width(remarkText(row));
      if (row.hasBar()) words += layout_.value.width(valueText(row, quantity_)) + timesGap;
      length = std::min(length, (room - words) / std::max(panel.fractionOf(row.high), 1e-6));
    }
  }
  return length;
}

// Type shrinks before the bars become too short to compare.
bool TimesPlot::fit(double width, double pitch, bool withBounds) {
  Layout& at = layout_;
  at = {.pitch = pitch, .withBounds = withBounds};
  const int largest = presenting_ ? 20 : 16;
  const int smallest = presenting_ ? 14 : 11;
  if (pitch < smallest * 1.3) return false;
  for (int size = std::clamp(static_cast<int>(pitch * 0.66), smallest, largest); size >= smallest; --size) {
    at.name = {size, theme_.text};
    at.value = {size, theme_.text, true};
    at.small = {std::clamp(size - 2, 11, presenting_ ? 15 : 13), theme_.muted};
    if (!fitNames(width)) continue;
    at.axisLength = longestAxis(width - at.nameWidth - at.stepWidth);
    const bool canYield = size > smallest || withBounds;
    const double least = presenting_ ? width * 0.3 : leastBarRoom;
    if (at.axisLength >= (canYield ? width * (size > 16 ? 0.45 : 0.4) : least)) return true;
  }
  return false;
}

bool TimesPlot::arrange(const QRectF& area, Drawing& drawing) {
  rules_ = hatches_ = {};
  bars_.clear();
  places_.clear();
  if (content_.rows.empty() || !area.isValid()) return area.isValid();

  const std::size_t mostColumns = presenting_ && contenders() <= mostRowsInSlideColumn
                                      ? 1
                                      : static_cast<std::size_t>(area.width() / leastBarRoom);
  std::vector<Column> columns = columnsOf(content_.rows, panels_, 1);
  for (std::size_t count = 2; count <= mostColumns && pitchFor(columns, area.height()) < leastRowPitch;
       ++count)
    columns = columnsOf(content_.rows, panels_, count);
  const double pitch = pitchFor(columns, area.height());
  const double width = (area.width() + columnGap) / static_cast<double>(columns.size()) - columnGap;
  if (pitch < leastRowPitch || (!fit(width, pitch, true) && !fit(width, pitch, false))) return false;
  const auto overflows = [&](const TimesPanel& panel) {
    return headingStyle().width(panel.heading) > width - (panel.rows.front().isGpu ? layout_.stepWidth : 0);
  };
  if (std::ranges::any_of(panels_, overflows)) return false;

  double spare = columns.size() > 1 ? 0 : area.height() - pitch * static_cast<double>(contenders());
  for (const TimesPanel& panel : panels_) spare = std::max(0.0, spare - frameHeight(panel));
  QRectF box(area.left(), 0, width, 0);
  for (const Column& column : columns) {
    box.moveTop(area.top() + spare / 3);
    for (const TimesPanel& panel : column) {
      box.setHeight(frameHeight(panel) + pitch * static_cast<double>(panel.rows.size()));
      addPanel(panel, box, drawing);
      box.moveTop(box.bottom());
    }
    box.translate(width + columnGap, 0);
  }
  return true;
}

void TimesPlot::addPanel(const TimesPanel& panel, const QRectF& box, Drawing& drawing) {
  const double headingY = box.top() + headingHeight * 0.58;
  drawing.addText(panel.heading, headingStyle(), {box.left(), headingY});
  const double stepsLeft = box.right() - layout_.stepWidth + 2 * timesGap;
  const auto hasStep = [](const TimesRow& row) { return !row.step.isEmpty(); };
  // A step may be against a rung that is still hidden.
  if (std::ranges::any_of(panel.rows, hasStep) && !hidesAny())
    drawing.addText(tr("Against the step before"), layout_.small, {stepsLeft, headingY});

  const QRectF barBox(box.left() + layout_.nameWidth,
                      box.top() + headingHeight + (marksPeak(panel) ? peakHeight : 0), layout_.axisLength,
                      layout_.pitch * static_cast<double>(panel.rows.size()));
  std::vector<const TimesRow*> rows;
  double top = barBox.top();
  for (const TimesRow& row : panel.rows) {
    if (row.startsGroup && !rows.empty())
      rules_.addLine({box.left(), top, box.right(), top}, theme_.border, 1);
    const QPointF origin(barBox.left(), top + layout_.pitch / 2);
    if (row.run.isEmpty() || row.startsGroup || rows.empty())
      drawing.addBlock(layout_.name.wrapEvenly(row.name, layout_.nameRoom), layout_.name,
                       origin - QPointF(layout_.runWidth + 1.5 * timesGap, 0), Qt::AlignRight);
    addRow(row, panel, origin, drawing);
    if (!hidesAny()) drawing.addText(row.step, callStyle(row.stepVerdict), {stepsLeft, origin.y()});
    if (!hides(row)) places_.emplace_back(QRectF(box.left(), top, box.width(), layout_.pitch), &row);
    rows.push_back(&row);
    top += layout_.pitch;
  }
  ChartArea bars = barsOf(rows, barBox, panel.end, barThickness, theme_, hatches_);
  rules_.addLine({barBox.topLeft(), barBox.bottomLeft()}, theme_.border, 1);
  if (reachOf(panel.rows) > 0) addScale(panel, bars, drawing);
  bars_.add(std::move(bars));
}

void TimesPlot::addScale(const TimesPanel& panel, ChartArea& bars, Drawing& drawing) const {
  const QRectF& box = bars.box;
  if (marksPeak(panel)) {
    const double x = box.left() + panel.fractionOf(peak_) * box.width();
    const QString label = tr("DRAM peak, %1").arg(formatQuantity(peak_, quantity_));
    const TextStyle style{layout_.small.size, theme_.text};
    drawing.addText(label, style,
                    {std::min(x, box.right() + 3.0 * style.size - style.width(label) / 2), box.top() - 9},
                    Qt::AlignHCenter);
    drawing.addLine({x, box.top() - 1, x, box.bottom()}, theme_.text, 1.5, Qt::DashLine);
  }
  if (presenting_) return;  // each bar has its figure
  const double roomPerTick = layout_.small.size * (quantity_ == Quantity::seconds ? 5.0 : 7.0);
  bars.gridColor = theme_.border;
  for (const Axis::Tick& tick :
       Axis::linear(panel.end).ticks(std::max(0.1, roomPerTick / box.width()), quantity_)) {
    bars.gridXs.push_back(box.left() + tick.position * box.width());
    drawing.addText(tick.label, layout_.small, {bars.gridXs.back(), box.bottom() + 10}, Qt::AlignHCenter);
  }
}

void TimesPlot::addRow(const TimesRow& row, const TimesPanel& panel, QPointF origin, Drawing& drawing) const {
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
  const auto along = [&](double value) {
    return origin + QPointF(panel.fractionOf(value) * layout_.axisLength, 0);
  };
  const bool showsSpread = !presenting_ || row.isPredicted;
  if (showsSpread)
    drawing.addWhisker({along(row.low), along(row.high)}, std::min(5.0, layout_.pitch * 0.17), theme_.text);
  const QRectF value = drawing.addText(valueText(row, quantity_), layout_.value,
                                       along(showsSpread ? row.high : row.value) + QPointF(timesGap, 0));
  drawing.addPlate(value, theme_.surface);
  const QString remark = remarkText(row);
  if (remark.isEmpty()) return;
  drawing.addPlate(drawing.addText(remark, remarkStyle(row), {value.right() + timesGap, origin.y()}),
                   theme_.surface);
}

void TimesPlot::paint(QPainter& painter) {
  rules_.paint(painter);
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

std::unique_ptr<Plot> makeTimesPlot(const Figure& whole) {
  const Figure figure = withShownBars(whole);
  const ShownRuns shown(figure);
  const Measure measure = measureOf(figure.metric);
  TimesRows content = shown.compares() ? comparedRows(shown, measure) : timesRows(figure.results, measure);
  const auto change = figure.previous && !shown.compares()
                          ? change_headline(*figure.previous, figure.results, measure)
                          : std::nullopt;
  Captions captions = captionsOf(change ? *change : shown.headline(measure));
  if (suitsModeGrid(content)) return makeModeGridPlot(figure, std::move(content), std::move(captions));
  return std::make_unique<TimesPlot>(figure, std::move(content), std::move(captions), shown.commonPeak());
}

}  // namespace warpglass::gui
