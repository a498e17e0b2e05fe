#include "gui/charts/plot.hpp"

#include <algorithm>

#include "gui/charts/coverage_plot.hpp"
#include "gui/charts/launch_map_plot.hpp"
#include "gui/charts/multiprocessors_plot.hpp"
#include "gui/charts/roofline_plot.hpp"
#include "gui/charts/sharing_plot.hpp"
#include "gui/charts/sweep_plot.hpp"
#include "gui/charts/timeline_plot.hpp"
#include "gui/charts/times_plot.hpp"
#include "gui/charts/traced.hpp"
#include "gui/charts/warps_plot.hpp"
#include "gui/charts/why_plot.hpp"
#include "model/sweep.hpp"

namespace warpglass::gui {
namespace {

/// Stands in for any view until there is a measurement or a trace.
class EmptyPlot : public Plot {
 public:
  explicit EmptyPlot(const Figure& figure)
      : view_(figure.view),
        running_(figure.running),
        awaitsRecording_(figure.awaitsRecording),
        refused_(figure.traced != nullptr) {
    if (!refused_) return;
    for (const Message& refusal : figure.traced->refusals) reasons_ << toQt(refusal);
  }

  Captions captions() const override {
    if (refused_) return {tr("Nothing could be traced"), reasons_};
    if (isTraced(view_)) return {tr("Tracing…"), {tr("The compiled kernel is being run on the CPU.")}};
    if (running_)
      return {tr("Measuring…"), {tr("Each result appears here as soon as it is verified and timed.")}};
    if (awaitsRecording_) {
      return {tr("A recorded result appears here"),
              {tr("Settings that the recording lacks are predicted, where they can be.")}};
    }
    if (view_ == View::sweep) {
      return {tr("Press Sweep (F6) to measure across a range"),
              {tr("It shows how the times change with one setting, and where the GPU overtakes the CPU.")}};
    }
    if (view_ == View::launchMap) {
      return {tr("Press Map launches (F7) to find the best block and grid"),
              {tr("It times one kernel at each of many launches.")}};
    }
    return {tr("Press Run (F5) to measure"),
            {tr("Each variant is checked for the right answer, then timed.")}};
  }
  std::size_t contenders() const override { return 0; }
  bool showsResults() const override { return false; }
  bool arrange(const QRectF& area, Drawing&) override { return area.isValid(); }
  void paint(QPainter&) override {}
  QStringList detailsAt(QPointF) const override { return {}; }

 private:
  View view_;
  bool running_;
  bool awaitsRecording_;
  bool refused_;
  QStringList reasons_;
};

}  // namespace

std::unique_ptr<Plot> makePlot(const Figure& figure) {
  if (isTraced(figure.view) && figure.traced && !figure.traced->empty()) {
    if (figure.view == View::warps) return makeWarpsPlot(figure);
    if (figure.view == View::sharing) return makeSharingPlot(figure);
    if (figure.view == View::why) return makeWhyPlot(figure);
    if (figure.view == View::multiprocessors) return makeMultiprocessorsPlot(figure);
    return makeCoveragePlot(figure.traced->maps, figure.theme, figure.traced->cutDown, {figure.revealed},
                            figure.presenting);
  }
  if (!figure.results.measurements.empty()) {
    const RunKind kind = kind_of(figure.results.start.request);
    switch (figure.view) {
      case View::sweep:
        if (kind != RunKind::point) return makeSweepPlot(figure);
        break;
      case View::launchMap:
        if (kind == RunKind::launch_map) return makeLaunchMapPlot(figure);
        break;
      case View::timeline:
        return makeTimelinePlot(figure);
      case View::roofline:
        return makeRooflinePlot(figure);
      case View::times:
        return makeTimesPlot(figure);
      case View::why:
      case View::multiprocessors:
      case View::warps:
      case View::coverage:
      case View::sharing:
        break;
    }
  }
  return std::make_unique<EmptyPlot>(figure);
}

QStringList detailsAmong(const std::vector<Spot>& spots, QPointF point) {
  const auto found = std::ranges::find_if(spots, [&](const Spot& spot) { return spot.box.contains(point); });
  return found == spots.end() ? QStringList() : found->details;
}

bool hidesResults(const Figure& figure) {
  return figure.revealed && *figure.revealed < makePlot(figure)->contenders();
}

std::size_t contenderCount(const Figure& figure) {
  return std::max<std::size_t>(makePlot(figure)->contenders(), 1);
}

}  // namespace warpglass::gui
