#pragma once

#include <QSize>
#include <QString>

#include "gui/charts/figure.hpp"

// What the window and the command line both write. Each function throws a Refusal that names the cause.
namespace warpglass::gui {

inline constexpr QSize defaultExportSize(1920, 1080);

/// Refuses a file that could not be written, so that no run is wasted on it.
void checkWritable(const QString& path);

/// The same, and refuses a suffix that exportFigure() does not know.
void checkExportName(const QString& path);

/// The chart for `.png`, `.svg` and `.pdf`, and the measurements for `.csv`.
void exportFigure(const Figure& figure, const QString& path, QSize size);

}  // namespace warpglass::gui
