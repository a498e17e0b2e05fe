#include "gui/charts/bar_layer.hpp"

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace warpglass::gui {

BarLayer::BarLayer() = default;
BarLayer::~BarLayer() = default;

void BarLayer::add(const QRectF& area, const std::vector<BarSet>& sets, double thickness) {
  if (sets.empty()) return;
  if (!scene_) scene_ = std::make_unique<QGraphicsScene>();
  auto* chart = new QChart;
  scene_->addItem(chart);
  chart->setBackgroundVisible(false);
  chart->legend()->hide();

  auto* series = new QHorizontalStackedBarSeries;
  series->setBarWidth(thickness);
  for (const BarSet& set : sets) {
    auto* bars = new QBarSet({});
    bars->append(QList<qreal>(set.lengths.rbegin(), set.lengths.rend()));  // Qt lists rows from the bottom up
    bars->setBrush(set.color);
    bars->setPen(Qt::NoPen);
    series->append(bars);
  }
  chart->addSeries(series);

  const auto addAxis = [&](Qt::Alignment side, double from, double to) {
    auto* axis = new QValueAxis;
    axis->hide();
    chart->addAxis(axis, side);
    series->attachAxis(axis);
    axis->setRange(from, to);
  };
  addAxis(Qt::AlignBottom, 0, 1);
  addAxis(Qt::AlignLeft, -0.5, static_cast<double>(sets.front().lengths.size()) - 0.5);

  chart->setGeometry(QRectF(QPointF(), area.bottomRight()));
  chart->setPlotArea(area);
  chart->layout()->activate();
  bounds_ |= area;
}

void BarLayer::clear() {
  scene_.reset();
  bounds_ = {};
}

void BarLayer::paint(QPainter& painter) {
  if (scene_) scene_->render(&painter, bounds_, bounds_);
}

}  // namespace warpglass::gui
