#include "gui/views/warps_page.hpp"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGraphicsOpacityEffect>
#include <QPushButton>
#include <QShortcut>

#include "gui/charts/chart_view.hpp"
#include "gui/views/warps_bar.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"

namespace warpglass::gui {

WarpsPage::WarpsPage(WarpTracer& tracer, ViewState& views)
    : tracer_(tracer),
      views_(views),
      chart_(new ChartView),
      modes_(new QWidget),
      mode_(new QButtonGroup(this)) {
  chart_->setObjectName("chart");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 6, 8, 2);
  column->setSpacing(2);
  column->addWidget(chart_, 1);
  column->addWidget(new WarpsBar(tracer));
  connect(&tracer_, &WarpTracer::changed, this, &WarpsPage::draw);

  auto* row = new QHBoxLayout(modes_);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(2);
  const auto offer = [&](View which, const char* name, const QString& title, const QString& help) {
    QPushButton* button = makeChoice(name, title, help, which == View::warps);
    mode_->addButton(button, static_cast<int>(which));
    row->addWidget(button);
  };
  offer(
      View::warps, "mode-lanes", tr("Lanes"),
      definingTip(tr("One warp, a step at a time"), {"lane", "divergence", "sector", "coalescing", "bank"}));
  offer(View::coverage, "mode-coverage", tr("Coverage"),
        definingTip(tr("Which block writes which part of the output"), {"block", "grid"}));
  connect(mode_, &QButtonGroup::idClicked, this,
          [this](int view) { views_.showView(static_cast<View>(view)); });
  new QShortcut(QKeySequence(tr("Ctrl+M")), modes_,
                [this] { views_.showView(views_.view() == View::warps ? View::coverage : View::warps); });
}

void WarpsPage::present(const Scene& scene) {
  mode_->button(static_cast<int>(scene.view))->setChecked(true);
  mode_->button(static_cast<int>(View::coverage))->setVisible(views_.isOffered("coverage"));
}

void WarpsPage::draw() {
  chart_->setFigure(tracer_.figure());
  if (tracer_.isOutdated() == (chart_->graphicsEffect() != nullptr)) return;
  QGraphicsOpacityEffect* dimming = tracer_.isOutdated() ? new QGraphicsOpacityEffect : nullptr;
  if (dimming != nullptr) dimming->setOpacity(0.35);
  chart_->setGraphicsEffect(dimming);
}

}  // namespace warpglass::gui
