#include "gui/charts/times_panels.hpp"

#include <algorithm>

#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

using Rows = std::span<const TimesRow>;

// How many times longer one panel's bars may be than another's on one scale.
constexpr double bearableRatio = 20;
constexpr double bearableBetweenGroups = 8;

std::ptrdiff_t barsIn(Rows rows) {
  return std::ranges::count_if(rows, &TimesRow::hasBar);
}

double longestIn(Rows rows) {
  return rows.empty() ? 0 : std::ranges::max_element(rows, {}, &TimesRow::value)->value;
}

/// How many rows at the top dwarf a whole series below them, as the first step of a ladder may.
std::size_t outliersIn(Rows rows) {
  for (std::size_t count = 1; count < rows.size() && barsIn(rows.subspan(count)) >= 3; ++count) {
    const double shortest = std::ranges::min_element(rows.first(count), {}, &TimesRow::value)->value;
    if (rows[count].run.isEmpty() || rows[count].startsGroup) {
      if (shortest > bearableRatio * longestIn(rows.subspan(count))) return count;
    }
  }
  return 0;
}

bool needsOwnScale(Rows one, Rows other) {
  if (longestIn(one) > longestIn(other)) std::swap(one, other);
  const double bearable =
      std::ranges::all_of(one, &TimesRow::inGroup) ? bearableBetweenGroups : bearableRatio;
  // A single short bar is compared with nothing but the long ones, so it stays a sliver beside them.
  return barsIn(one) > 1 && longestIn(other) > bearable * longestIn(one);
}

}  // namespace

double reachOf(Rows rows) {
  return rows.empty() ? 0 : std::ranges::max_element(rows, {}, &TimesRow::high)->high;
}

std::vector<TimesPanel> panelsOf(const TimesRows& content, Quantity quantity, double peak) {
  const bool times = quantity == Quantity::seconds;
  std::vector<TimesPanel> panels;
  std::size_t main = 0;
  for (Rows rest = content.rows; !rest.empty(); rest = rest.subspan(panels.back().rows.size())) {
    const bool onGpu = rest.front().isGpu;
    Rows rows(rest.begin(), std::ranges::find(rest, !onGpu, &TimesRow::isGpu));
    const bool followsOutliers = onGpu && !panels.empty() && panels.back().rows.front().isGpu;
    if (const std::size_t outliers = onGpu && times && !followsOutliers ? outliersIn(rows) : 0; outliers > 0)
      rows = rows.first(outliers);
    if (onGpu) main = panels.size();
    panels.push_back({onGpu ? content.gpuHeading : content.cpuHeading, rows});
  }
  if (panels.empty()) return panels;

  const auto isApart = [&, rows = panels[main].rows](const TimesPanel& panel) {
    return times && needsOwnScale(panel.rows, rows);
  };
  double shared = peak;
  for (const TimesPanel& panel : panels) shared = std::max(shared, isApart(panel) ? 0 : reachOf(panel.rows));
  for (TimesPanel& panel : panels) {
    panel.end = isApart(panel) ? reachOf(panel.rows) : shared;
    if (!isApart(panel)) continue;
    const QString pattern = panel.end > shared ? Words::tr("%1. Its own scale, %2 longer")
                                               : Words::tr("%1. Its own scale, %2 shorter");
    panel.heading =
        pattern.arg(panel.heading, toQt(format_ratio(std::max(panel.end / shared, shared / panel.end))));
  }
  return panels;
}

}  // namespace warpglass::gui
