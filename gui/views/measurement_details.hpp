#pragma once

#include <QStringList>

#include "gui/charts/theme.hpp"
#include "model/measurement.hpp"

namespace warpglass::gui {

/// HTML for what a table's row has no room for: `facts`, then the reason, the verdicts and the notes.
QString detailsOf(const Measurement& measurement, const QStringList& facts, const Theme& theme);

}  // namespace warpglass::gui
