#include "gui/charts/multiprocessors_plot.hpp"

#include <algorithm>

#include "explain/filling.hpp"
#include "gui/charts/contrast.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/charts/scheduler_panel.hpp"
#include "gui/charts/traced.hpp"
#include "gui/charts/waves_panel.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

constexpr double resourceRow = 18;

/// Something that an SM shares among its blocks.
struct Resource {
  const char* id;  ///< as in Occupancy::limited_by
  QString name;
  Count each;  ///< block's
  Count all;
  Count unit = 1;
};

class MultiprocessorsPlot : public Plot {
 public:
  explicit MultiprocessorsPlot(const Figure& figure)
      : traced_(figure.traced),
        theme_(figure.theme),
        presenting_(figure.presenting),
        hidden_(Reveal{figure.revealed}.hides(0)),
        step_(std::min(figure.step, std::max<std::size_t>(traced_->stops.size(), 1) - 1)) {}

  Captions captions() const override;
  std::size_t contenders() const override { return 1; }
  bool arrange(const QRectF& area, Drawing& drawing) override;
  void paint(QPainter&) override {}
  QStringList detailsAt(QPointF point) const override { return detailsAmong(spots_, point); }

 private:
  const explain::PredictedKernel& kernel() const { return traced_->predictions.front(); }
  void addResources(const QRectF& box, Drawing& drawing) const;
  bool addSteps(QRectF box, Drawing& drawing);

  std::shared_ptr<const Traced> traced_;
  Theme theme_;
  bool presenting_;
  bool hidden_;
  std::size_t step_;
  std::vector<Spot> spots_;
};

Captions MultiprocessorsPlot::captions() const {
  Captions captions =
      captionsOf(explain::filling_headline(kernel().filling, kernel().launch, kernel().analysis));
  captions.legend = {{tr("Block"), theme_.download}};
  if (explain::Waves(kernel().filling, kernel().launch.grid.product()).tail > 0)
    captions.legend.push_back({tr("Last wave"), theme_.kernel});
  std::ranges::copy(schedulerLegend(theme_), std::back_inserter(captions.legend));
  if (kernel().launches > 1)
    captions.notes.push_back({tr("This is the first of %1 launches.").arg(kernel().launches), false, true});
  return captions;
}

bool MultiprocessorsPlot::arrange(const QRectF& area, Drawing& drawing) {
  spots_.clear();
  if (area.height() < (presenting_ ? 250 : 300)) return false;
  const TextStyle heading{14, theme_.text, true};
  QRectF left(area.left(), area.top() + 24, area.width() * 0.47, area.height() - 24);
  const QRectF right(QPointF(left.right() + 24, left.top()), area.bottomRight());
  const QString blocksTitle = tr("“%1”: blocks on SMs").arg(toQt(label_words(kernel().label)));
  const QString warpsTitle = tr("Inside SM 0: one scheduler");
  drawing.addText(heading.elided(blocksTitle, left.width()), heading, left.topLeft() - QPointF(0, 14));
  drawing.addText(warpsTitle, heading, right.topLeft() - QPointF(0, 14));
  if (hidden_) {
    for (const QRectF& box : {left, right})
      drawing.addText(QStringLiteral("?"), {22, theme_.muted, true}, box.center(), Qt::AlignHCenter);
    return true;
  }
  spots_ = addWaves(kernel(), left, theme_, drawing);
  addResources({right.left(), right.bottom() - 4 * resourceRow, right.width(), 4 * resourceRow}, drawing);
  return heading.width(warpsTitle) <= right.width() &&
         addSteps(right.adjusted(0, 0, 0, -4 * resourceRow - 4), drawing);
}

bool MultiprocessorsPlot::addSteps(QRectF box, Drawing& drawing) {
  const std::vector<double>& stops = traced_->stops;
  if (stops.empty()) return true;
  const Message told = step_ + 1 == stops.size() ? explain::scheduler_until(kernel().filling, stops.back())
                                                 : explain::scheduler_at(kernel().filling, stops[step_]);
  // The words have the same room at every step, so that the picture keeps its place.
  const TextStyle style{12, theme_.text};
  box.setBottom(box.bottom() - 2 * style.lineHeight());
  QStringList lines = style.wrap(toQt(told), box.width());
  if (lines.size() > 2) lines = {lines[0], style.elided(lines.mid(1).join(u' '), box.width())};
  drawing.addLines(lines, style, box.bottomLeft());
  std::ranges::copy(addScheduler(kernel(), stops[step_], stops.back(), box, theme_, drawing),
                    std::back_inserter(spots_));
  return true;
}

void MultiprocessorsPlot::addResources(const QRectF& box, Drawing& drawing) const {
  const timing::Filling& filling = kernel().filling;
  const std::array<Resource, 4> resources{
      {{"warps", tr("Warps"), filling.block.warps, filling.sm.threads / warp_size},
       {"blocks", tr("Blocks"), 1, filling.sm.blocks},
       {"registers", tr("Registers, K"), filling.block.registers, filling.sm.registers, 1024},
       {"shared-memory", tr("Shared, KiB"), filling.block.shared_bytes, filling.sm.shared_bytes, 1024}}};
  const Count held = std::min<Count>(filling.occupancy.blocks_per_sm,
                                     ceil_div(kernel().launch.grid.product(), filling.multiprocessors));
  const TextStyle plain{12, theme_.text};
  double names = 0;
  for (const Resource& each : resources) names = std::max(names, plain.width(each.name) + 6);
  QRectF track(box.left() + names, box.top() + 3,
               box.width() - names - plain.width(tr("%1 of %2").arg(888).arg(888)) - 16, resourceRow - 6);
  for (const Resource& each : resources) {
    const bool limits = filling.occupancy.limited_by == each.id && held == filling.occupancy.blocks_per_sm;
    const TextStyle style{12, theme_.text, limits};
    const double share = static_cast<double>(held * each.each) / static_cast<double>(each.all);
    drawing.addText(each.name, plain, {track.left() - 6, track.center().y()}, Qt::AlignRight);
    drawing.addFill(track, theme_.border, Hatch::none, edgeIn(theme_), 2);
    drawing.addBox({track.topLeft(), QSizeF(track.width() * share, track.height())},
                   limits ? theme_.kernel : theme_.upload, 2);
    drawing.addText(tr("%1 of %2").arg(ceil_div(held * each.each, each.unit)).arg(each.all / each.unit),
                    style, {track.right() + 6, track.center().y()});
    track.translate(0, resourceRow);
  }
}

}  // namespace

std::unique_ptr<Plot> makeMultiprocessorsPlot(const Figure& figure) {
  return std::make_unique<MultiprocessorsPlot>(figure);
}

}  // namespace warpglass::gui
