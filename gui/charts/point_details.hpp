#pragma once

#include <QStringList>
#include <vector>

#include "gui/charts/axis.hpp"
#include "gui/charts/plot.hpp"
#include "report/headline.hpp"

// The words and readings of one measurement, whether a chart draws it as a bar, a point or a cell.
namespace warpglass::gui {

/// A median and its quartiles, as a time or as a rate.
struct Reading {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// For a measurement that has no time: a word for what became of it, and why.
QString statusOf(const Measurement& measurement);
QString reasonOf(const Measurement& measurement);

/// The figure, with the sign that marks every prediction.
QString approximately(const QString& figure);

/// Needs is_timed().
Reading readingOf(const Measurement& measurement, Measure measure);

Captions captionsOf(const Headline& headline);

/// What hovering over a measurement tells, under that title.
QStringList pointDetails(const Measurement& measurement, const QString& title);

/// A measurement that has no time, and the words that name it.
struct Gap {
  const Measurement* measurement;
  QString name;
};

/// A note for each kind of reason, faults first.
std::vector<Note> gapNotes(const std::vector<Gap>& gaps);

/// For a chart that has no room for all of its measurements.
Note firstRowsNote(std::size_t shown, std::size_t all);

}  // namespace warpglass::gui
