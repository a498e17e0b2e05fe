#pragma once

#include <QSize>
#include <QStringList>

#include "gui/charts/figure.hpp"
#include "report/table.hpp"

// What the window and the command line both write. Each function throws a Refusal that names the cause.
namespace warpglass::gui {

inline constexpr QSize defaultExportSize(1920, 1080);

/// Refuses a file that could not be written, so that no run is wasted on it.
void checkWritable(const QString& path);

/// The same, and refuses a suffix that exportFigure() does not know.
void checkExportName(const QString& path);

/// The overlays' names and then the figure's own, as the chart has them.
QStringList namesOfRuns(const Figure& figure);

/// `tabulate` of the figure's results; or, with overlays, of every run, named in a first column.
Table tableOf(const Figure& figure, Table (*tabulate)(const Results&));

/// The chart for `.png`, `.svg` and `.pdf`, and the measurements for `.csv`.
void exportFigure(const Figure& figure, const QString& path, QSize size);

}  // namespace warpglass::gui
