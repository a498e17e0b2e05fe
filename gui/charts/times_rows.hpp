#pragma once

#include <QStringList>
#include <array>
#include <vector>

#include "gui/charts/plot.hpp"
#include "gui/charts/shown_runs.hpp"
#include "report/comparison.hpp"

namespace warpglass::gui {

/// What a stretch of a bar stands for, in the order of stacking.
enum class Part { cpu, upload, kernel, download, together, bothWays, overhead, firstGroup, secondGroup };
inline constexpr std::size_t partCount = 9;

/// An amount for each Part.
struct Parts {
  std::array<double, partCount> amounts{};

  double& operator[](Part part) { return amounts.at(static_cast<std::size_t>(part)); }
};

/// The colour and name of the Part at that position. One that the rows and headings explain has no name.
LegendEntry legendEntry(std::size_t part, const Theme& theme);

/// One line of the Times chart: a bar, or the reason that there is none.
struct TimesRow {
  QString name;
  QString run;  ///< where runs are compared; then a group's rows share a name
  bool isGpu = false;
  bool startsGroup = false;
  double value = 0;  ///< the median; zero for no bar
  double low = 0;    ///< the quartiles
  double high = 0;
  Parts shares;              ///< of `value`, which add up to 1
  QString remark;            ///< follows the value, or stands in for the bar
  bool isKeyRemark = false;  ///< it stays on a slide
  QString bound;             ///< what limits it, in a word or two; shown where there is room
  QString step;              ///< on a ladder, how it stands against the rung below
  Verdict stepVerdict = Verdict::same;
  bool tellsStep = false;  ///< in the last line of its details
  bool onlyCopies = false;
  bool isError = false;
  bool isPredicted = false;      ///< then `low` and `high` are its range
  bool isDoubtful = false;       ///< a note casts doubt on its times
  bool isStale = false;          ///< its kernel has changed since it was recorded
  Verdict call = Verdict::same;  ///< as its remark says, against the baseline
  bool inGroup = false;          ///< it is one side of a comparison that both processors make
  QStringList details;

  // For the grid of memory modes, which does not compare runs.
  QString variant = {};           ///< `name` without the mode
  std::size_t variantNumber = 0;  ///< in the order of the run
  std::optional<MemoryMode> memory = {};
  double setup = 0;  ///< seconds, once, that `value` leaves out

  bool hasBar() const { return value > 0; }

  /// While any row is hidden, a step would tell of it.
  QStringList shownDetails(bool anyHidden) const {
    return details.first(details.size() - (anyHidden && tellsStep ? 1 : 0));
  }
};

struct TimesRows {
  std::vector<TimesRow> rows;  ///< those of one processor stand together
  QString cpuHeading;
  QString gpuHeading;
  std::vector<Note> notes;  ///< reasons that are shared by several rows, or too long for one
};

/// Leaves a slide's rows their values and key remarks.
void dropRemarks(std::vector<TimesRow>& rows);

/// Takes from the rows that are still hidden all that would give them away, such as their say in a scale.
void blankHidden(std::vector<TimesRow>& rows, const Reveal& reveal);

TimesRows timesRows(const Results& results, Measure measure);

/// A group for each variant, with a row for each run that is called against the baseline's.
TimesRows comparedRows(const ShownRuns& shown, Measure measure);

}  // namespace warpglass::gui
