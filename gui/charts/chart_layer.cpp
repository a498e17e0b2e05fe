#include "gui/charts/chart_layer.hpp"

#include <QAreaSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>
#include <QLegend>
#include <QLineSeries>
#include <QScatterSeries>
#include <algorithm>
#include <array>

namespace warpglass::gui {
namespace {

/// Fills one QChart. Its x runs from 0 to 1, and its y has a whole number in the middle of each row of bars.
class ChartBuilder {
 public:
  ChartBuilder(const ChartArea& area, QChart& chart)
      : box_(area.box),
        rows_(area.bars.empty() ? 1 : static_cast<double>(area.bars.front().lengths.size())),
        chart_(chart) {
    chart.setBackgroundVisible(false);
    chart.legend()->hide();
    std::vector<double> xs;
    std::vector<double> ys;
    for (const double x : area.gridXs) xs.push_back(valueAt({x, 0}).x());
    for (const double y : area.gridYs) ys.push_back(valueAt({0, y}).y());
    axes_ = {addAxis(Qt::AlignBottom, xs, area.gridColor), addAxis(Qt::AlignLeft, ys, area.gridColor)};

    if (!area.bars.empty()) addBars(area.bars, area.barThickness);
    for (const ChartArea::Band& band : area.bands) addBand(band);
    for (const ChartArea::Line& line : area.lines) addLine(line);
    for (const ChartArea::Markers& markers : area.markers) addMarkers(markers);

    axes_[0]->setRange(0, 1);
    axes_[1]->setRange(-0.5, rows_ - 0.5);
    // Axes ignore setPlotArea(), so the chart is first moved until its own layout gives that area.
    chart.setGeometry(box_.adjusted(-100, -100, 100, 100));
    chart.layout()->activate();
    const QRectF laidOut = chart.plotArea().translated(chart.pos());
    chart.setGeometry(chart.geometry().adjusted(box_.left() - laidOut.left(), box_.top() - laidOut.top(),
                                                box_.right() - laidOut.right(),
                                                box_.bottom() - laidOut.bottom()));
    chart.layout()->activate();
    chart.setPlotArea(box_.translated(-chart.pos()));
  }

 private:
  QPointF valueAt(QPointF place) const {
    return {(place.x() - box_.left()) / box_.width(),
            (box_.bottom() - place.y()) / box_.height() * rows_ - 0.5};
  }

  template <class Series>
  Series* seriesOf(QPolygonF points) {
    for (QPointF& point : points) point = valueAt(point);
    auto* series = new Series(&chart_);
    series->replace(points);
    return series;
  }

  /// A category axis has grid lines wherever it is told to, and so serves for logarithms too.
  QCategoryAxis* addAxis(Qt::Alignment side, std::vector<double> grid, const QColor& color) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(-1);
    std::ranges::sort(grid);
    for (const double value : grid) axis->append(QString::number(axis->count()), value);
    axis->setLabelsVisible(false);
    axis->setLineVisible(false);
    axis->setGridLinePen(QPen(color, 0.8));
    axis->setVisible(!grid.empty());
    chart_.addAxis(axis, side);
    return axis;
  }

  void attach(QAbstractSeries* series) {
    chart_.addSeries(series);
    for (QCategoryAxis* axis : axes_) series->attachAxis(axis);
  }

  void addBars(const std::vector<BarSet>& sets, double thickness) {
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(thickness);
    for (const BarSet& set : sets) {
      auto* bars = new QBarSet({});
      bars->append(
          QList<qreal>(set.lengths.rbegin(), set.lengths.rend()));  // Qt lists rows from the bottom up
      bars->setBrush(set.color);
      bars->setPen(Qt::NoPen);
      series->append(bars);
    }
    attach(series);
  }

  void addBand(const ChartArea::Band& band) {
    auto* series = new QAreaSeries(seriesOf<QLineSeries>(band.upper), seriesOf<QLineSeries>(band.lower));
    series->setPen(Qt::NoPen);
    series->setBrush(band.color);
    attach(series);
  }

  void addLine(const ChartArea::Line& line) {
    auto* series = seriesOf<QLineSeries>(line.points);
    series->setPen(line.pen);
    attach(series);
  }

  void addMarkers(const ChartArea::Markers& markers) {
    constexpr std::array shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRectangle,
                                QScatterSeries::MarkerShapeTriangle,
                                QScatterSeries::MarkerShapeRotatedRectangle,
                                QScatterSeries::MarkerShapePentagon};
    auto* series = seriesOf<QScatterSeries>(markers.points);
    series->setMarkerShape(shapes.at(markers.style.marker));
    // The pointed shapes look smaller than they are.
    series->setMarkerSize(markers.radius * (markers.style.marker < 2 ? 1.7 : 2.2));
    series->setPen(QPen(markers.style.color, 1.4));
    series->setBrush(markers.style.fill);
    attach(series);
  }

  QRectF box_;
  double rows_;
  QChart& chart_;
  std::array<QCategoryAxis*, 2> axes_{};
};

}  // namespace

ChartLayer::ChartLayer() = default;
ChartLayer::~ChartLayer() = default;

void ChartLayer::add(ChartArea area) {
  if (area.box.isValid()) areas_.push_back(std::move(area));
}

void ChartLayer::clear() {
  areas_.clear();
  scene_.reset();
}

void ChartLayer::paint(QPainter& painter) {
  if (areas_.empty()) return;
  if (!scene_) {
    scene_ = std::make_unique<QGraphicsScene>();
    for (const ChartArea& area : areas_) {
      auto* chart = new QChart;
      scene_->addItem(chart);
      ChartBuilder(area, *chart);
    }
  }
  constexpr double overhang = 10;  // of a marker on an edge
  QRectF bounds;
  for (const ChartArea& area : areas_) bounds |= area.box.adjusted(-overhang, -overhang, overhang, overhang);
  scene_->render(&painter, bounds, bounds);
}

}  // namespace warpglass::gui
