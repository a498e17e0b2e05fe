#include "gui/charts/mode_grid_plot.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "gui/charts/times_marks.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {
namespace {

/// Two variants in every mode, with their CPU rivals, still read well as a list.
constexpr std::size_t mostListedRows = 20;
constexpr std::size_t mostGridLines = 20;

// In page units.
constexpr double gridGap = 10;
constexpr double leastGridBar = 6;
constexpr double mostGridBar = 20;
constexpr double gridPadding = 2;  // above and below a cell
constexpr double gridTitleHeight = 22;

/// One variant. The CPU's has one cell, in no mode.
struct GridLine {
  QString name;
  std::map<std::optional<MemoryMode>, const TimesRow*> cells;

  bool hasModes() const { return cells.begin()->first.has_value(); }
};

/// The CPU's first, then in the order of the experiment. None, if two rows would share a cell.
std::vector<GridLine> gridLinesOf(const std::vector<TimesRow>& rows) {
  std::vector<GridLine> lines;
  std::map<std::size_t, GridLine> variants;
  for (const TimesRow& row : rows) {
    GridLine& line = row.memory ? variants[row.variantNumber] : lines.emplace_back();
    line.name = row.variant;
    if (!line.cells.emplace(row.memory, &row).second) return {};
  }
  for (const auto& each : variants) lines.push_back(each.second);
  return lines;
}

std::set<MemoryMode> modesOf(const std::vector<TimesRow>& rows) {
  std::set<MemoryMode> modes;
  for (const TimesRow& row : rows) {
    if (row.memory) modes.insert(*row.memory);
  }
  return modes;
}

class ModeGridPlot : public Plot {
 public:
  ModeGridPlot(const Figure& figure, TimesRows content, Captions captions);

  Captions captions() const override { return captions_; }
  std::size_t contenders() const override { return lines_.size(); }
  bool arrange(const QRectF& area, Drawing& drawing) override;
  void paint(QPainter& painter) override {
    beneath_.paint(painter);
    bars_.paint(painter);
    hatches_.paint(painter);
  }
  QStringList detailsAt(QPointF point) const override;

 private:
  void noteSetups();
  QString figureOf(const TimesRow& row) const;
  TextStyle remarkStyle(const TimesRow& row) const { return {11, row.isError ? theme_.error : theme_.muted}; }
  QStringList headingOf(MemoryMode mode) const;
  bool fit(QSizeF room, int size);
  void addHeadings(QPointF topLeft, Drawing& drawing) const;
  void addLine(std::size_t index, QPointF topLeft, Drawing& drawing);
  void addCell(const TimesRow& row, const QRectF& cell, Drawing& drawing);

  Theme theme_;
  bool presenting_;
  Reveal reveal_;
  Measure measure_;
  std::vector<TimesRow> rows_;
  std::vector<GridLine> lines_;  ///< they point into rows_
  std::set<MemoryMode> modes_;
  double end_ = 0;  ///< of the scale, which only the lines that are shown have a say in
  Captions captions_;

  TextStyle name_;
  TextStyle value_;
  TextStyle heading_;
  double nameWidth_ = 0;
  double headingHeight_ = 0;
  QSizeF cell_;
  Drawing beneath_;
  ChartLayer bars_;
  Drawing hatches_;
  std::vector<std::pair<QRectF, const TimesRow*>> places_;
};

ModeGridPlot::ModeGridPlot(const Figure& figure, TimesRows content, Captions captions)
    : theme_(figure.theme),
      presenting_(figure.presenting),
      reveal_{figure.revealed},
      measure_(measureOf(figure.metric)),
      rows_(std::move(content.rows)),
      lines_(gridLinesOf(rows_)),
      modes_(modesOf(rows_)),

      captions_(std::move(captions)) {
  captions_.notes = std::move(content.notes);
  noteSetups();
  captions_.legend = legendOf(rows_, theme_);
  for (std::size_t index = 0; index < lines_.size() && !reveal_.hides(index); ++index) {
    for (const auto& cell : lines_[index].cells) end_ = std::max(end_, cell.second->high);
  }
  std::ranges::copy(spreadLegendOf(rows_, theme_, presenting_), std::back_inserter(captions_.legend));
}

/// A cell has no room to say what its time leaves out.
void ModeGridPlot::noteSetups() {
  std::set<double> setups;
  for (const TimesRow& row : rows_) {
    if (row.setup > 0) setups.insert(row.setup);
  }
  if (setups.empty()) return;
  const QString least = formatQuantity(*setups.begin(), Quantity::seconds);
  const QString most = formatQuantity(*setups.rbegin(), Quantity::seconds);
  captions_.notes.push_back({tr("+ Not counted: %1 once, to register memory or to set up.")
                                 .arg(least == most ? most : tr("%1 to %2").arg(least, most)),
                             false, true});
}

QString ModeGridPlot::figureOf(const TimesRow& row) const {
  return valueText(row, quantityOf(measure_)) + (row.setup > 0 ? "+" : "");
}

QStringList ModeGridPlot::headingOf(MemoryMode mode) const {
  return heading_.wrap(phrase(info(mode).label), cell_.width() - gridGap);
}

bool ModeGridPlot::fit(QSizeF room, int size) {
  name_ = {size, theme_.text};
  value_ = {size, theme_.text, true};
  heading_ = {size - 1, theme_.text};
  nameWidth_ = 0;
  for (const GridLine& line : lines_) nameWidth_ = std::max(nameWidth_, name_.width(line.name) + gridGap);
  cell_.setWidth((room.width() - nameWidth_) / static_cast<double>(modes_.size()));
  const double inside = cell_.width() - gridGap;
  if (inside < 4.0 * size) return false;

  headingHeight_ = 0;
  for (const MemoryMode mode : modes_) {
    const QStringList heading = headingOf(mode);
    if (heading.size() > 2) return false;
    headingHeight_ = std::max(headingHeight_, heading_.height(heading) + 3 * gridPadding);
  }
  const double words = value_.lineHeight() + 2 * gridPadding;
  cell_.setHeight(std::min(words + mostGridBar + gridGap,
                           (room.height() - headingHeight_) / static_cast<double>(lines_.size())));
  return cell_.height() >= words + leastGridBar && std::ranges::all_of(rows_, [&](const TimesRow& row) {
           if (row.hasBar()) return value_.width(figureOf(row)) <= inside;
           return remarkStyle(row).height(remarkStyle(row).wrap(row.remark, inside)) <= cell_.height();
         });
}

bool ModeGridPlot::arrange(const QRectF& area, Drawing& drawing) {
  beneath_ = hatches_ = {};
  bars_.clear();
  places_.clear();
  const TextStyle small{13, theme_.muted};
  const QString title =
      tr("%1, all to one scale")
          .arg(barsTitle(measure_, std::ranges::any_of(rows_, &TimesRow::onlyCopies), presenting_));
  if (small.width(title) > area.width()) return false;
  constexpr int smallest = 12;
  int size = 15;
  while (size >= smallest && !fit(area.size() - QSizeF(0, gridTitleHeight), size)) --size;
  if (size < smallest) return false;

  QPointF at = area.topLeft();
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    // The headings come after the CPU's lines, which have no memory mode.
    if (lines_[index].hasModes() && (index == 0 || !lines_[index - 1].hasModes())) {
      addHeadings(at, drawing);
      at.ry() += headingHeight_;
    }
    addLine(index, at, drawing);
    at.ry() += cell_.height();
  }
  drawing.addText(title, small, {area.center().x(), at.y() + gridTitleHeight / 2 + gridPadding},
                  Qt::AlignHCenter);
  return true;
}

void ModeGridPlot::addHeadings(QPointF topLeft, Drawing& drawing) const {
  const QRectF band(topLeft + QPointF(nameWidth_, gridPadding),
                    QSizeF(cell_.width() * static_cast<double>(modes_.size()), headingHeight_ - gridPadding));
  drawing.addBox(band, theme_.selection, 3);
  double left = band.left() + gridGap / 2;
  for (const MemoryMode mode : modes_) {
    drawing.addBlock(headingOf(mode), heading_, {left, band.center().y()});
    left += cell_.width();
  }
}

void ModeGridPlot::addLine(std::size_t index, QPointF topLeft, Drawing& drawing) {
  const GridLine& line = lines_[index];
  QRectF cell(topLeft + QPointF(nameWidth_, 0), cell_);
  drawing.addText(line.name, name_, {cell.left() - gridGap, cell.center().y()}, Qt::AlignRight);
  const auto addSign = [&](const QString& sign) {
    drawing.addText(sign, {value_.size, theme_.muted, true}, {cell.left() + gridGap / 2, cell.center().y()});
  };
  for (const MemoryMode mode : modes_) {
    const auto found = line.hasModes() ? line.cells.find(mode) : line.cells.begin();
    beneath_.addLine({cell.topLeft(), cell.bottomLeft()}, theme_.border, 0.6);
    beneath_.addLine({cell.bottomLeft(), cell.bottomRight()}, theme_.border, 0.6);
    if (reveal_.hides(index)) {
      addSign(QStringLiteral("?"));
    } else if (found == line.cells.end()) {
      addSign(QStringLiteral("–"));
    } else {
      addCell(*found->second, cell, drawing);
    }
    if (!line.hasModes()) break;
    cell.translate(cell_.width(), 0);
  }
}

void ModeGridPlot::addCell(const TimesRow& row, const QRectF& cell, Drawing& drawing) {
  places_.emplace_back(cell, &row);
  const QRectF inside = cell.adjusted(gridGap / 2, gridPadding, -gridGap / 2, -gridPadding);
  if (!row.hasBar()) {
    const TextStyle style = remarkStyle(row);
    return drawing.addBlock(style.wrap(row.remark, inside.width()), style,
                            {inside.left(), inside.center().y()});
  }
  const double thickness = std::min(mostGridBar, inside.height() - value_.lineHeight());
  const double top = inside.center().y() - (value_.lineHeight() + thickness) / 2;
  drawing.addLines({figureOf(row)}, value_, {inside.left(), top});

  const QRectF box(inside.left(), top + value_.lineHeight() - 1, inside.width(), thickness);
  bars_.add(barsOf({&row}, box, end_, 1, theme_, hatches_));
  const auto along = [&](double value) {
    return QPointF(box.left() + value / end_ * box.width(), box.center().y());
  };
  if (!presenting_ || row.isPredicted)
    drawing.addWhisker({along(row.low), along(row.high)}, thickness / 3, theme_.text);
}

QStringList ModeGridPlot::detailsAt(QPointF point) const {
  for (const auto& [box, row] : places_) {
    if (box.contains(point)) return row->shownDetails(reveal_.hidesAnyOf(contenders()));
  }
  return {};
}

}  // namespace

bool suitsModeGrid(const TimesRows& content) {
  if (content.rows.size() <= mostListedRows || modesOf(content.rows).size() < 2) return false;
  const std::size_t lines = gridLinesOf(content.rows).size();
  return lines > 0 && lines <= mostGridLines;
}

std::unique_ptr<Plot> makeModeGridPlot(const Figure& figure, TimesRows content, Captions captions) {
  return std::make_unique<ModeGridPlot>(figure, std::move(content), std::move(captions));
}

}  // namespace warpglass::gui
