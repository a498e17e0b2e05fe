#include "gui/charts/launch_map_plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "gui/charts/contrast.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/translation/text.hpp"
#include "report/causes.hpp"
#include "report/launch_map.hpp"

namespace warpglass::gui {
namespace {

// In page units.
constexpr double cellGap = 8;
constexpr double keyWidth = 16;
constexpr double leastCellHeight = 33;
constexpr double mostCellHeight = 90;

// The scale spans at least this ratio, so that noise does not get the colours of a real difference.
constexpr double leastSpan = 2;

/// From yellow at 0 to violet at 1, along viridis: it darkens steadily, so it needs no colour vision.
QColor heat(double fraction) {
  constexpr std::array<QRgb, 6> stops{0xfde725, 0x7ad151, 0x22a884, 0x2a788e, 0x414487, 0x440154};
  const double along = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
  const std::size_t index = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  return tinted(stops.at(index), stops.at(index + 1), static_cast<float>(along - static_cast<double>(index)))
      .rgb();
}

/// Short enough for a cell.
QString faultWords(const Analysis& analysis) {
  if (analysis.unit() == Unit::block_starts) return Words::tr("many blocks");
  if (analysis.unit() == Unit::issue) return Words::tr("instructions");
  if (analysis.unit() != Unit::latency) return phrase(info(analysis.unit()).label);
  return std::string_view(bound_of(analysis)) == "latency" ? Words::tr("waiting") : Words::tr("few warps");
}

class LaunchMapPlot : public Plot {
 public:
  explicit LaunchMapPlot(const Figure& figure);

  Captions captions() const override { return captions_; }
  std::size_t contenders() const override { return map_.best ? 1 : 0; }
  bool arrange(const QRectF& area, Drawing& drawing) override;
  void paint(QPainter&) override {}
  QStringList detailsAt(QPointF point) const override;
  const Measurement* choiceAt(QPointF point) const override;

 private:
  QString quantityName() const { return rates_ ? tr("bandwidth") : tr("kernel time"); }
  QString figureAt(double seconds) const;
  QString labelOf(const Measurement& cell) const;
  QRectF boxOf(std::size_t cell) const;
  const Measurement* cellAt(QPointF point) const;
  void addCell(std::size_t index, int typeSize, Drawing& drawing) const;
  void addHeadings(Drawing& drawing) const;
  void addKey(Drawing& drawing) const;

  Theme theme_;
  bool rates_;
  bool presenting_;  ///< a slide has no key: each cell has its figure, and needs the room
  Results results_;
  LaunchMap map_;  ///< points into results_
  Captions captions_;
  bool hidden_ = false;
  double fastest_ = 0;  ///< seconds
  double span_ = leastSpan;
  QRectF plot_;
  QSizeF cell_;
};

LaunchMapPlot::LaunchMapPlot(const Figure& figure)
    : theme_(figure.theme),
      rates_(figure.metric == Metric::bandwidth),
      presenting_(figure.presenting),
      results_(figure.results),
      map_(results_),
      captions_(captionsOf(headline(results_, Measure::kernel))) {
  hidden_ = map_.best && Reveal{figure.revealed}.hides(0);
  if (map_.best && map_.worst) {
    fastest_ = map_.best->compute_seconds().median;
    span_ = std::max(leastSpan, map_.worst->compute_seconds().median / fastest_);
  }
  // With no GPU, the headline gives the one reason.
  if (fastest_ <= 0 && !results_.start.machine.gpu && results_.start.machine.no_gpu) return;
  std::vector<Gap> gaps;
  for (const Measurement* cell : map_.cells) {
    if (cell && !is_timed(*cell)) gaps.push_back({cell, toQt(map_.name(*cell))});
  }
  captions_.notes = gapNotes(gaps);
  double widest = 0;
  for (const Measurement& cell : results_.measurements) {
    if (cell.is_predicted() && is_timed(cell))
      widest = std::max(widest, cell.compute_seconds().q3 / cell.compute_seconds().median - 1);
  }
  if (widest > 0) {
    captions_.notes.push_back({tr("≈ Dashed cells are predicted, to within about %1.")
                                   .arg(toQt(format_percent(std::round(20 * widest) / 20))),
                               false, true});
  }
}

QString LaunchMapPlot::figureAt(double seconds) const {
  return rates_ ? formatQuantity(static_cast<double>(map_.best->bytes) / seconds, Quantity::bytesPerSecond)
                : formatQuantity(seconds, Quantity::seconds);
}

QString LaunchMapPlot::labelOf(const Measurement& cell) const {
  if (is_timed(cell)) {
    const QString figure = figureAt(cell.compute_seconds().median);
    return cell.is_predicted() ? approximately(figure) : figure;
  }
  if (cell.status == Status::wrong) return tr("wrong");
  if (cell.reason && cell.reason->code == "grid-too-small") return tr("too few");
  return cell.status == Status::failed ? tr("failed") : tr("skipped");
}

QRectF LaunchMapPlot::boxOf(std::size_t cell) const {
  const std::size_t row = cell / map_.columns.size();
  const std::size_t column = cell % map_.columns.size();
  return {plot_.topLeft() +
              QPointF(static_cast<double>(column) * cell_.width(), static_cast<double>(row) * cell_.height()),
          cell_};
}

bool LaunchMapPlot::arrange(const QRectF& area, Drawing& drawing) {
  cell_ = {};
  if (map_.cells.empty() || !area.isValid()) return area.isValid();
  const TextStyle heading{14, theme_.text};
  double left = heading.width(tr("block y"));
  for (const Value& row : map_.rows) left = std::max(left, heading.width(toQt(format_value_short(row))));
  double right = 0;
  if (fastest_ > 0 && !presenting_) {
    right = 3 * cellGap + keyWidth +
            std::max({heading.width(figureAt(fastest_)), heading.width(figureAt(fastest_ * span_)), 66.0});
  }
  plot_ = area.adjusted(left + cellGap, 42, -right, -4);
  const auto rows = static_cast<double>(map_.rows.size());
  plot_.setHeight(std::min(plot_.height(), rows * mostCellHeight));
  const QSizeF cell(plot_.width() / static_cast<double>(map_.columns.size()), plot_.height() / rows);
  if (cell.height() < leastCellHeight) return false;

  TextStyle value{cell.height() < 40 ? 13 : 15, {}, true};
  double widest = TextStyle{11, {}, true}.width(
      map_.current && map_.best && map_.cells[*map_.current] == map_.best ? tr("best, current")
                                                                          : tr("current"));
  for (const Value& column : map_.columns)
    widest = std::max(widest, heading.width(toQt(format_value_short(column))));
  const auto fits = [&](const Measurement* each) {
    return !each || value.width(labelOf(*each)) + 12 <= cell.width();
  };
  while (value.size >= 11 && !std::all_of(map_.cells.begin(), map_.cells.end(), fits)) --value.size;
  if (value.size < 11 || widest + cellGap > cell.width()) return false;

  cell_ = cell;
  addHeadings(drawing);
  for (std::size_t index = 0; index < map_.cells.size(); ++index) addCell(index, value.size, drawing);
  if (presenting_) {
    drawing.addText(quantityName(), {13, theme_.muted}, {plot_.right(), plot_.top() - 32}, Qt::AlignRight);
  } else if (fastest_ > 0 && !hidden_) {
    addKey(drawing);
  }
  return true;
}

void LaunchMapPlot::addHeadings(Drawing& drawing) const {
  const TextStyle title{13, theme_.muted};
  const TextStyle heading{14, theme_.text};
  drawing.addText(map_.by_grid ? tr("grid, in blocks") : tr("block x"), title,
                  {plot_.center().x(), plot_.top() - 32}, Qt::AlignHCenter);
  drawing.addText(map_.by_grid ? tr("block") : tr("block y"), title,
                  {plot_.left() - cellGap, plot_.top() - 12}, Qt::AlignRight);
  for (std::size_t column = 0; column < map_.columns.size(); ++column) {
    drawing.addText(toQt(format_value_short(map_.columns[column])), heading,
                    {boxOf(column).center().x(), plot_.top() - 12}, Qt::AlignHCenter);
  }
  for (std::size_t row = 0; row < map_.rows.size(); ++row) {
    drawing.addText(toQt(format_value_short(map_.rows[row])), heading,
                    {plot_.left() - cellGap, boxOf(row * map_.columns.size()).center().y()}, Qt::AlignRight);
  }
}

void LaunchMapPlot::addCell(std::size_t index, int typeSize, Drawing& drawing) const {
  const Measurement* cell = map_.cells[index];
  const bool best = cell && cell == map_.best && !hidden_;
  const bool current = map_.current == index;
  QColor fill = cell ? theme_.window : theme_.surface;
  QColor textColor = cell && !hidden_ && cell->status != Status::skipped ? theme_.error : theme_.muted;
  if (cell && is_timed(*cell) && !hidden_) {
    const double fraction = std::log(cell->compute_seconds().median / fastest_) / std::log(span_);
    fill = heat(fraction);
    textColor = textColorOn(fill);
    // The middle of the scale is too dark for black, and too light for white.
    const QColor away = textColorOn(textColor);
    while (isStark(theme_) && contrastOf(fill, textColor) < 7) fill = tinted(fill, away, 0.03F);
  }

  // A frame is a box with a smaller one on top.
  QRectF box = boxOf(index).adjusted(1, 1, -1, -1);
  const auto addFrame = [&](const QColor& color, double width) {
    drawing.addBox(box, color, 3);
    box.adjust(width, width, -width, -width);
  };
  if (best || current) {
    box = boxOf(index);
    addFrame(best ? theme_.text : theme_.accent, 2.5);
    addFrame(theme_.surface, 1);
  } else if (!cell || isStark(theme_)) {
    addFrame(theme_.border, 1);
  }
  drawing.addFill(box, fill, cell && cell->is_predicted() ? Hatch::dashed : Hatch::none, {}, 2);

  QString tag = current ? tr("current") : QString();
  if (best) tag = current ? tr("best, current") : tr("best");
  if (tag.isEmpty() && cell && !hidden_ && map_.fault_of(*cell)) tag = faultWords(cell->analysis.value());
  const TextStyle tagStyle{best || current ? 11 : 10, textColor, best || current};
  if (!best && !current && tagStyle.width(tag) > box.width() - 4) tag.clear();
  const QPointF middle = box.center();
  if (cell) {
    drawing.addText(hidden_ ? QStringLiteral("?") : labelOf(*cell), {typeSize, textColor, best},
                    middle - QPointF(0, tag.isEmpty() ? 0 : 6.5), Qt::AlignHCenter);
  }
  drawing.addText(tag, tagStyle, middle + QPointF(0, cell ? typeSize * 0.58 : 0), Qt::AlignHCenter);
}

void LaunchMapPlot::addKey(Drawing& drawing) const {
  const TextStyle style{13, theme_.muted};
  const QRectF key(plot_.right() + 2 * cellGap, plot_.top() + 8, keyWidth, plot_.height() - 16);
  drawing.addText(quantityName(), style, {key.left(), plot_.top() - 12});
  constexpr int steps = 48;
  for (int step = 0; step < steps; ++step) {
    // Each reaches to the end, under the later ones, so that no seam shows.
    drawing.addBox(key.adjusted(0, key.height() * step / steps, 0, 0), heat(step / (steps - 1.0)));
  }
  const int parts = std::clamp(static_cast<int>(key.height() / 40), 1, 4);
  for (int part = 0; part <= parts; ++part) {
    const double fraction = 1.0 * part / parts;
    drawing.addText(figureAt(fastest_ * std::pow(span_, fraction)), style,
                    {key.right() + cellGap, key.top() + fraction * key.height()});
  }
}

const Measurement* LaunchMapPlot::cellAt(QPointF point) const {
  for (std::size_t index = 0; index < map_.cells.size() && cell_.isValid() && !hidden_; ++index) {
    if (boxOf(index).contains(point)) return map_.cells[index];
  }
  return nullptr;
}

QStringList LaunchMapPlot::detailsAt(QPointF point) const {
  const Measurement* cell = cellAt(point);
  return cell ? pointDetails(*cell, toQt(map_.name(*cell))) : QStringList();
}

const Measurement* LaunchMapPlot::choiceAt(QPointF point) const {
  const Measurement* cell = cellAt(point);
  return cell && is_timed(*cell) ? cell : nullptr;
}

}  // namespace

std::unique_ptr<Plot> makeLaunchMapPlot(const Figure& figure) {
  return std::make_unique<LaunchMapPlot>(figure);
}

}  // namespace warpglass::gui
