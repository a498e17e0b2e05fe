#include "gui/views/warps_page.hpp"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGraphicsOpacityEffect>
#include <QPushButton>
#include <QShortcut>

#include "gui/charts/chart_view.hpp"
#include "gui/views/warps_bar.hpp"

namespace warpglass::gui {

WarpsPage::WarpsPage(WarpTracer& tracer, ViewState& views) : tracer_(tracer), chart_(new ChartView) {
  chart_->setObjectName("chart");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 6, 8, 2);
  column->setSpacing(2);
  column->addWidget(new WarpsBar(tracer));
  column->addWidget(chart_, 1);
  connect(&tracer_, &WarpTracer::changed, this, &WarpsPage::draw);

  new QShortcut(QKeySequence(tr("Ctrl+M")), this,
                [&views] { views.showView(views.view() == View::warps ? View::coverage : View::warps); });
}

void WarpsPage::draw() {
  chart_->setFigure(tracer_.figure());
  if (tracer_.isOutdated() == (chart_->graphicsEffect() != nullptr)) return;
  QGraphicsOpacityEffect* dimming = tracer_.isOutdated() ? new QGraphicsOpacityEffect : nullptr;
  if (dimming != nullptr) dimming->setOpacity(0.35);
  chart_->setGraphicsEffect(dimming);
}

}  // namespace warpglass::gui
