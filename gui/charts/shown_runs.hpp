#pragma once

#include "gui/charts/plot.hpp"
#include "report/headline.hpp"
#include "report/matching.hpp"

namespace warpglass::gui {

/// The overlays and then the figure's own run, each with a name. It points into the figure.
Lineup lineupOf(const Figure& figure);

/// The runs that a figure's view can show together. It points into the figure.
struct ShownRuns {
  explicit ShownRuns(const Figure& figure);

  bool compares() const { return runs.size() > 1; }

  /// What stands for that run beside a bar or a line: its name, or a letter if any name is long.
  QString tag(std::size_t run) const;

  /// Its name, with its letter if it has one.
  QString title(std::size_t run) const;

  /// The finding of the one run, or of their comparison.
  Headline headline(Measure measure) const;

  /// The DRAM peak that all their cards share, or else zero.
  double commonPeak() const;

  Lineup runs;              ///< the baseline first, and the figure's own results last
  std::vector<Note> notes;  ///< on the overlays that are left out, and on what the rest can show
};

Measure measureOf(Metric metric);

/// The metric that suits the figure's runs, until the user chooses one.
Metric usualMetric(const Figure& figure);

/// The figure with only the measurements that Times shows of it.
Figure withShownBars(Figure figure);

}  // namespace warpglass::gui
