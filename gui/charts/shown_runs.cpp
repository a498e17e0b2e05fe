#include "gui/charts/shown_runs.hpp"

#include <algorithm>

#include "gui/translation/text.hpp"
#include "report/comparison_report.hpp"
#include "report/curves.hpp"
#include "report/differences.hpp"
#include "report/main_point.hpp"

namespace warpglass::gui {
namespace {

constexpr std::size_t longestTag = 24;

/// The parameter along its sweep's axis, if it has one.
std::string axisOf(const Results& results) {
  return results.start.request.sweeps.empty() ? std::string() : Curves(results).parameter;
}

}  // namespace

Lineup lineupOf(const Figure& figure) {
  Lineup all;
  for (const Overlay& overlay : figure.overlays)
    all.push_back({&overlay.results, overlay.name.toStdString()});
  all.push_back({&figure.results, figure.name.toStdString()});
  return with_names(all);
}

ShownRuns::ShownRuns(const Figure& figure) {
  Lineup all = lineupOf(figure);
  const NamedRun own = all.back();
  all.pop_back();

  if (!all.empty() && (figure.view == View::launchMap || figure.view == View::timeline)) {
    notes.push_back({Words::tr("This view shows “%1” alone. Times compares the runs.")
                         .arg(QString::fromStdString(own.name))});
    all.clear();
  }
  for (const NamedRun& run : all) {
    QString why;
    if (run.results->start.request.experiment != figure.results.start.request.experiment) {
      why = Words::tr("“%1” is left out: it is a run of another experiment.");
    } else if (figure.view == View::sweep && axisOf(*run.results) != axisOf(figure.results)) {
      why = Words::tr("“%1” is left out: it does not sweep the same setting.");
    } else if (runs.size() + 1 == mostCompared) {
      why = Words::tr("“%1” is left out: a chart holds four runs.");
    } else {
      runs.push_back(run);
      continue;
    }
    notes.push_back({why.arg(QString::fromStdString(run.name))});
  }
  runs.push_back(own);
  if (const auto caveat = hosts_caveat(runs, measureOf(figure.metric)))
    notes.push_back({toQt(*caveat), false, true});
}

QString ShownRuns::tag(std::size_t run) const {
  const bool lettered =
      std::ranges::any_of(runs, [](const NamedRun& each) { return each.name.size() > longestTag; });
  return lettered ? QString(QChar(u'A' + static_cast<int>(run))) : QString::fromStdString(runs.at(run).name);
}

QString ShownRuns::title(std::size_t run) const {
  const QString name = QString::fromStdString(runs.at(run).name);
  return tag(run) == name ? name : Words::tr("%1 = %2").arg(tag(run), name);
}

Headline ShownRuns::headline(Measure measure) const {
  return compares() ? comparison_headline(runs, measure) : warpglass::headline(*runs.back().results, measure);
}

double ShownRuns::commonPeak() const {
  double peak = 0;
  for (const NamedRun& run : runs) {
    const auto& gpu = run.results->start.machine.gpu;
    if (!gpu) continue;
    if (peak > 0 && gpu->peak_bytes_per_second != peak) return 0;
    peak = gpu->peak_bytes_per_second;
  }
  return peak;
}

Metric usualMetric(const Figure& figure) {
  return usual_measure(lineupOf(figure)) == Measure::kernel ? Metric::kernel : Metric::endToEnd;
}

Figure withShownBars(Figure figure) {
  // Among runs of different variants, no few would be common to all.
  const auto isAlike = [&](const Overlay& other) {
    return other.results.start.main_variants == figure.results.start.main_variants;
  };
  if (figure.allBars || !std::ranges::all_of(figure.overlays, isAlike)) return figure;
  figure.results = main_part(figure.results);
  for (Overlay& overlay : figure.overlays) overlay.results = main_part(overlay.results);
  return figure;
}

Measure measureOf(Metric metric) {
  if (metric == Metric::endToEnd) return Measure::end_to_end;
  return metric == Metric::kernel ? Measure::kernel : Measure::bandwidth;
}

}  // namespace warpglass::gui
