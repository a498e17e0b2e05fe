#include "gui/charts/roofline_plot.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "gui/charts/axis.hpp"
#include "gui/charts/chart_layer.hpp"
#include "gui/charts/roofline_content.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/flop_rate.hpp"

namespace warpglass::gui {
namespace {

using Dot = RooflineContent::Dot;

// In page units.
constexpr double roofGap = 8;
constexpr double roofRowHeight = 18;
constexpr double roofAxisHeight = 44;
constexpr double dotLeaderWidth = 34;
constexpr double dotReach = 14;  // of the pointer
constexpr double dotRadius = 5;

/// What the two layouts share: a marker for each dot, and a row that names it.
class DotPlot : public Plot {
 public:
  explicit DotPlot(RooflineContent content) : content_(std::move(content)) {}

  Captions captions() const override { return content_.captions; }

  std::size_t contenders() const override { return content_.dots.size(); }

  void paint(QPainter& painter) override {
    beneath_.paint(painter);
    layer_.paint(painter);
  }

  QStringList detailsAt(QPointF point) const override {
    for (const auto& [box, dot] : rows_) {
      if (box.contains(point)) return dot->details;
    }
    const auto distance = [&](const auto& marker) { return QLineF(marker.first, point).length(); };
    const auto nearest = std::ranges::min_element(markers_, {}, distance);
    return nearest != markers_.end() && distance(*nearest) <= dotReach ? nearest->second->details
                                                                       : QStringList();
  }

 protected:
  void clear() {
    beneath_ = {};
    layer_.clear();
    series_ = {.gridColor = content_.theme.border};
    markers_.clear();
    rows_.clear();
  }

  void addSeriesLine(const QLineF& line, const QColor& color, double width,
                     Qt::PenStyle dash = Qt::SolidLine) {
    series_.lines.push_back({QList<QPointF>{line.p1(), line.p2()}, QPen(color, width, dash, Qt::FlatCap)});
  }

  /// Some markers stand beside the plot, with their names, so they all take the whole of `area`.
  void finishSeries(const QRectF& area) {
    series_.box = plot_;
    layer_.add(series_);
    ChartArea dots{.box = area};
    for (const auto& [at, dot] : markers_)
      dots.markers.push_back({QList<QPointF>{at}, dot->style, dotRadius});
    layer_.add(std::move(dots));
  }

  TextStyle smallType() const { return {13, content_.theme.muted}; }

  /// The largest type in which every dot has a row in that height, if any.
  std::optional<TextStyle> typeFor(double height) const {
    const bool large = content_.presenting;
    for (TextStyle style{large ? 15 : 14, content_.theme.text}; style.size >= (large ? 13 : 11);
         --style.size) {
      if (style.lineHeight() * static_cast<double>(content_.dots.size()) <= height) return style;
    }
    return std::nullopt;
  }

  double widest(QString Dot::*text, const TextStyle& style) const {
    double width = 0;
    for (const Dot& dot : content_.dots) width = std::max(width, style.width(dot.*text));
    return width;
  }

  double leastWidth() const { return content_.presenting ? 300 : 400; }

  void addValue(const Dot& dot, const TextStyle& style, QPointF at, Qt::Alignment side,
                Drawing& drawing) const {
    drawing.addText(dot.hidden ? QStringLiteral("?") : dot.value,
                    {style.size, dot.hidden ? content_.theme.muted : style.color, true}, at, side);
  }

  RooflineContent content_;
  QRectF plot_;
  Drawing beneath_;
  ChartArea series_;
  ChartLayer layer_;
  std::vector<std::pair<QPointF, const Dot*>> markers_;
  std::vector<std::pair<QRectF, const Dot*>> rows_;
};

/// Operations a second against operations a byte. Both ranges are kept as powers of ten.
class RooflinePlot : public DotPlot {
  Q_DECLARE_TR_FUNCTIONS(RooflinePlot)

 public:
  explicit RooflinePlot(RooflineContent content);

  bool arrange(const QRectF& area, Drawing& drawing) override;
  void paint(QPainter& painter) override;

 private:
  /// Room above the highest rate and below the lowest, for the labels of the flat roof and the ridge.
  static constexpr double inset = 26;

  /// A label that lies along a sloping roof, drawn about the line's start.
  struct Slope {
    QLineF line;
    Drawing label;
  };

  double xOf(double power) const { return plot_.left() + (power - left_) / (right_ - left_) * plot_.width(); }
  double yOf(double power) const {
    return plot_.bottom() - inset - (power - bottom_) / (top_ - bottom_) * (plot_.height() - 2 * inset);
  }
  QPointF placeOf(const Dot& dot) const {
    return {xOf(std::log10(dot.intensity)), yOf(std::log10(dot.rate))};
  }

  void addGrid(Drawing& drawing);
  void addRoofs(Drawing& drawing);
  void addNames(const TextStyle& style, double right, Drawing& drawing);

  double left_ = 0;
  double right_ = 0;
  double bottom_ = 0;
  double top_ = 0;
  std::optional<double> flat_;  ///< the arithmetic roof
  std::vector<Slope> slopes_;
  bool twoLines_ = false;  ///< each name is under its value, which leaves a slide more room for the plot
};

RooflinePlot::RooflinePlot(RooflineContent content) : DotPlot(std::move(content)) {
  std::vector<double> across;
  std::vector<double> up;
  for (const Dot& dot : content_.dots) {
    across.push_back(std::log10(dot.intensity));
    up.push_back(std::log10(dot.rate));
  }
  for (const Roof& roof : content_.roofs) {
    if (roof.kind == Roof::Kind::arithmetic) flat_ = std::log10(roof.rate);
  }
  for (const Roof& roof : content_.roofs) {
    if (flat_ && roof.kind >= Roof::Kind::dram && roof.kind != Roof::Kind::arithmetic)
      across.push_back(*flat_ - std::log10(roof.rate));
  }
  // The first part of the axis is kept free of points and corners, for the sloping roofs' labels.
  right_ = std::ranges::max(across) + 0.7;
  left_ = std::ranges::min(across) - std::max(1.0, 0.62 * (right_ - std::ranges::min(across)));
  for (const Roof& roof : content_.roofs) {
    const bool isFlat = roof.kind == Roof::Kind::arithmetic;
    up.push_back(std::log10(roof.rate) + (isFlat ? 0 : left_));
    if (!flat_) up.push_back(std::log10(roof.rate) + right_);
  }
  top_ = std::ranges::max(up);
  bottom_ = std::min(std::ranges::min(up), top_ - 1);
}

bool RooflinePlot::arrange(const QRectF& area, Drawing& drawing) {
  clear();
  slopes_.clear();
  const TextStyle small = smallType();
  plot_ = area.adjusted(small.width("100 MFLOP/s") + roofGap, roofRowHeight + roofGap, 0, -roofAxisHeight);
  const auto style = typeFor(area.height());
  if (!style || plot_.height() < 230) return false;
  TextStyle value = *style;
  value.bold = true;
  twoLines_ = content_.presenting && (2 * style->lineHeight() + 2) * static_cast<double>(contenders()) <=
                                         area.height() - roofRowHeight - roofAxisHeight / 2;
  const double values = widest(&Dot::value, value);
  const double names = widest(&Dot::name, *style);
  plot_.setRight(area.right() - (twoLines_ ? std::max(values, names) : values + roofGap + names) -
                 3 * roofGap - dotLeaderWidth);
  if (plot_.width() < leastWidth()) return false;

  drawing.addText(tr("Operations a second, %1 (higher is better)").arg(content_.time), small,
                  {area.left(), area.top() + roofRowHeight / 2});
  QString across = content_.presenting
                       ? tr("Operations a byte")
                       : tr("Operations a byte, counting the least bytes that the work needs");
  if (content_.byRequests) across = tr("Operations a byte that the kernel asks for");
  drawing.addText(across, small, {plot_.center().x(), plot_.bottom() + 34}, Qt::AlignHCenter);
  addGrid(drawing);
  addRoofs(drawing);
  addNames(*style, area.right(), drawing);
  finishSeries(area);
  return !content_.presenting || std::ranges::all_of(slopes_, [](const Slope& slope) {
    return slope.label.labels().front().box.right() <= slope.line.length();
  });
}

void RooflinePlot::addGrid(Drawing& drawing) {
  const TextStyle small = smallType();
  const auto stride = [](double pitch, double least) { return static_cast<int>(std::ceil(least / pitch)); };
  for (auto power = static_cast<int>(std::ceil(left_)); power <= right_;
       power += stride(xOf(1) - xOf(0), 60)) {
    const double x = xOf(power);
    series_.gridXs.push_back(x);
    drawing.addText(QString::number(std::pow(10, power)), small, {x, plot_.bottom() + 16}, Qt::AlignHCenter);
  }
  for (auto power = static_cast<int>(std::floor(bottom_)); yOf(power) >= plot_.top();
       power += stride(yOf(0) - yOf(1), 26)) {
    const double y = yOf(power);
    if (y > plot_.bottom()) continue;
    series_.gridYs.push_back(y);
    const QString label = toQt(format_flops(std::pow(10, power))).replace(".00 ", " ").replace(".0 ", " ");
    drawing.addText(label, small, {plot_.left() - roofGap, y}, Qt::AlignRight);
  }
  // The right edge tells the points from their copies beside the names.
  for (const QPointF end : {plot_.bottomLeft(), plot_.topRight()})
    beneath_.addLine({end, plot_.bottomRight()}, small.color, 0.8);
}

void RooflinePlot::addRoofs(Drawing& drawing) {
  double corner = right_;
  for (const Roof& roof : content_.roofs) {
    const TextStyle style{13, content_.colorOf(roof)};
    const double power = std::log10(roof.rate);
    if (roof.kind == Roof::Kind::arithmetic) {
      addSeriesLine({xOf(corner), yOf(power), plot_.right(), yOf(power)}, style.color, 2);
      drawing.addText(toQt(roof.label()), style, {plot_.right() - 6, yOf(power) - 15}, Qt::AlignRight);
      continue;
    }
    const double end = flat_ ? std::min(right_, *flat_ - power) : right_;
    corner = std::min(corner, end);
    Slope slope{{xOf(left_), yOf(power + left_), xOf(end), yOf(power + end)}, {}};
    // Roofs come in close pairs, so the upper one has its label above, and the lower one below.
    const bool upper = content_.dashOf(roof) != Qt::SolidLine;
    addSeriesLine(slope.line, style.color, upper ? 1.4 : 2, content_.dashOf(roof));
    slope.label.addText(toQt(roof.label()), style, {upper ? 12.0 : 4.0, upper ? -11.0 : 12.0});
    slopes_.push_back(slope);
  }
  if (!content_.ridge || !flat_) return;
  const TextStyle small = smallType();
  const double x = xOf(std::log10(*content_.ridge));
  addSeriesLine({x, yOf(*flat_), x, plot_.bottom()}, small.color, 1, Qt::DotLine);
  const QString label = tr("Ridge, %1").arg(toQt(format_number(*content_.ridge)));
  const bool fits = x + 5 + small.width(label) <= plot_.right();
  drawing.addText(label, small, {fits ? x + 5 : x - 5, plot_.bottom() - 10},
                  fits ? Qt::AlignLeft : Qt::AlignRight);
}

// Most points share one intensity, so they are named in a column, from the fastest down.
void RooflinePlot::addNames(const TextStyle& style, double right, Drawing& drawing) {
  std::vector<const Dot*> order;
  for (const Dot& dot : content_.dots) order.push_back(&dot);
  if (!content_.hiding) std::ranges::stable_sort(order, std::greater{}, &Dot::rate);
  const double top = plot_.top() - (twoLines_ ? 0 : roofRowHeight) - roofGap;
  const double bottom = plot_.bottom() + roofAxisHeight;
  const double pitch = std::min(style.lineHeight() * (twoLines_ ? 2.15 : 1) + 3,
                                (bottom - top) / static_cast<double>(order.size()));
  std::vector<double> heights;
  for (const Dot* dot : order) heights.push_back(content_.hiding ? top : placeOf(*dot).y());
  spreadApart(heights, std::vector(order.size(), pitch), top, bottom);

  TextStyle value = style;
  value.bold = true;
  const double left = plot_.right() + dotLeaderWidth + roofGap;
  const double valuesEnd = left + 2 * roofGap + widest(&Dot::value, value);
  for (std::size_t index = 0; index < order.size(); ++index) {
    const Dot& dot = *order[index];
    const QPointF at = placeOf(dot);
    const QPointF bend(plot_.right(), at.y());
    const QPointF key(left, heights[index]);
    if (twoLines_) {
      const QPointF half(0, style.lineHeight() * 0.47);
      addValue(dot, style, key + QPointF(2 * roofGap, 0) - half, Qt::AlignLeft, drawing);
      drawing.addText(dot.name, style, key + QPointF(2 * roofGap, 0) + half);
    } else {
      addValue(dot, style, {valuesEnd, key.y()}, Qt::AlignRight, drawing);
      drawing.addText(dot.name, style, {valuesEnd + roofGap, key.y()});
    }
    if (dot.hidden) continue;
    // Until the names are ranked, their leaders would cross.
    if (!content_.hiding) {
      beneath_.addLine({at, bend}, dot.style.color, 0.6);
      beneath_.addLine({bend, key}, dot.style.color, 0.6);
    }
    markers_.emplace_back(at, &dot);
    markers_.emplace_back(key, &dot);
    rows_.emplace_back(QRectF(left, key.y() - pitch / 2, right - left, pitch), &dot);
  }
}

void RooflinePlot::paint(QPainter& painter) {
  DotPlot::paint(painter);
  for (const Slope& slope : slopes_) {
    painter.save();
    painter.translate(slope.line.p1());
    painter.rotate(-slope.line.angle());
    slope.label.paint(painter);
    painter.restore();
  }
}

/// A row for each variant along an axis of bytes a second, on which the roofs stand upright.
class BandwidthPlot : public DotPlot {
  Q_DECLARE_TR_FUNCTIONS(BandwidthPlot)

 public:
  using DotPlot::DotPlot;

  bool arrange(const QRectF& area, Drawing& drawing) override;

 private:
  Axis axis() const;
};

Axis BandwidthPlot::axis() const {
  std::vector<double> rates;
  for (const Dot& dot : content_.dots) {
    if (!dot.hidden) rates.push_back(dot.rate);
  }
  for (const Roof& roof : content_.roofs) rates.push_back(roof.rate);
  if (rates.empty()) return Axis::linear(1e9);
  const auto [least, most] = std::ranges::minmax(rates);
  // A share of a roof is read best on a linear axis, but that has no room for both PCIe and DRAM.
  const bool farApart = std::ranges::any_of(
      content_.roofs, [&](const Roof& roof) { return 20 * roof.rate < content_.roofs.back().rate; });
  return farApart ? Axis::logarithmic(least / 2, most * 1.2) : Axis::linear(most * 1.04);
}

bool BandwidthPlot::arrange(const QRectF& area, Drawing& drawing) {
  clear();
  if (content_.dots.empty()) return area.isValid();
  plot_ = area.adjusted(0, roofRowHeight * static_cast<double>(content_.roofs.size()), -36, -roofAxisHeight);
  const auto style = typeFor(plot_.height());
  if (!style) return false;
  TextStyle value = *style;
  value.bold = true;
  const double namesEnd = area.left() + widest(&Dot::name, *style);
  plot_.setLeft(namesEnd + widest(&Dot::value, value) + 4 * roofGap);
  if (plot_.width() < leastWidth()) return false;
  const double pitch = std::min(44.0, plot_.height() / static_cast<double>(content_.dots.size()));
  plot_.setHeight(pitch * static_cast<double>(content_.dots.size()));

  const TextStyle small = smallType();
  const Axis along = axis();
  const auto xOf = [&](double rate) { return plot_.left() + along.position(rate) * plot_.width(); };
  for (const Axis::Tick& tick : along.ticks(95 / plot_.width(), Quantity::bytesPerSecond)) {
    const double x = plot_.left() + tick.position * plot_.width();
    series_.gridXs.push_back(x);
    drawing.addText(tick.label, small, {x, plot_.bottom() + 16}, Qt::AlignHCenter);
  }
  const QString title = content_.presenting
                            ? tr("Bandwidth %1")
                            : tr("Bandwidth %1, counting the least bytes that the work needs");
  drawing.addText(title.arg(content_.time), small, {plot_.center().x(), plot_.bottom() + 34},
                  Qt::AlignHCenter);

  // Each label is a flag on its line. They step up to the right, so that no line crosses a flag.
  double y = plot_.top() - roofRowHeight / 2;
  for (const Roof& roof : content_.roofs) {
    const TextStyle flag{13, content_.colorOf(roof)};
    const double x = xOf(roof.rate);
    beneath_.addLine({x, y - 7, x, plot_.bottom()}, flag.color, 1.6, content_.dashOf(roof));
    drawing.addText(toQt(roof.label()), flag, {x - 6, y}, Qt::AlignRight);
    y -= roofRowHeight;
  }

  y = plot_.top() + pitch / 2;
  for (const Dot& dot : content_.dots) {
    drawing.addText(dot.name, *style, {namesEnd, y}, Qt::AlignRight);
    addValue(dot, *style, {plot_.left() - 2 * roofGap, y}, Qt::AlignRight, drawing);
    if (!dot.hidden) {
      // On a logarithmic axis, the length of a stem would not be in proportion.
      along.isLogarithmic() ? series_.gridYs.push_back(y)
                            : addSeriesLine({plot_.left(), y, xOf(dot.rate), y}, dot.style.color, 2);
      markers_.emplace_back(QPointF(xOf(dot.rate), y), &dot);
      rows_.emplace_back(QRectF(area.left(), y - pitch / 2, area.width(), pitch), &dot);
    }
    y += pitch;
  }
  finishSeries(area);
  return true;
}

}  // namespace

std::unique_ptr<Plot> makeRooflinePlot(const Figure& figure) {
  RooflineContent content(figure);
  if (content.hasArithmetic) return std::make_unique<RooflinePlot>(std::move(content));
  return std::make_unique<BandwidthPlot>(std::move(content));
}

}  // namespace warpglass::gui
