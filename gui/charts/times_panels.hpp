#pragma once

#include <QString>
#include <span>
#include <vector>

#include "gui/charts/axis.hpp"
#include "gui/charts/times_rows.hpp"

namespace warpglass::gui {

/// Rows under one heading, on one linear scale from zero.
struct TimesPanel {
  QString heading;
  std::span<const TimesRow> rows;
  double end = 0;  ///< of its scale; zero while it has no bar

  double fractionOf(double value) const { return end > 0 ? value / end : 0; }
};

/// A panel for each processor. They share a scale, unless that would leave slivers of bars that are to be
/// compared; then a heading says so. The scale reaches `peak`. The panels point into `content`.
std::vector<TimesPanel> panelsOf(const TimesRows& content, Quantity quantity, double peak);

/// Where the longest whisker ends.
double reachOf(std::span<const TimesRow> rows);

}  // namespace warpglass::gui
