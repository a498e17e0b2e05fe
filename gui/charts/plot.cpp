#include "gui/charts/plot.hpp"

#include <QCoreApplication>

#include "gui/charts/times_plot.hpp"

namespace warpglass::gui {
namespace {

/// Stands in for any view until there is a measurement.
class EmptyPlot : public Plot {
  Q_DECLARE_TR_FUNCTIONS(EmptyPlot)

 public:
  explicit EmptyPlot(const Figure& figure) : running_(figure.running) {}

  Captions captions() const override {
    if (running_)
      return {tr("Measuring…"), tr("Each result appears here as soon as it is verified and timed.")};
    return {tr("Press Run (F5) to measure"), tr("Each variant is checked for the right answer, then timed.")};
  }
  bool arrange(const QRectF& area, Drawing&) override { return area.isValid(); }
  void paint(QPainter&) override {}
  QStringList detailsAt(QPointF) const override { return {}; }

 private:
  bool running_;
};

}  // namespace

std::unique_ptr<Plot> makePlot(const Figure& figure) {
  if (!figure.results.measurements.empty()) {
    switch (figure.view) {
      case View::times:
        return makeTimesPlot(figure);
    }
  }
  return std::make_unique<EmptyPlot>(figure);
}

}  // namespace warpglass::gui
