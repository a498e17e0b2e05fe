#pragma once

#include "gui/charts/axis.hpp"
#include "gui/charts/chart_layer.hpp"
#include "gui/charts/times_rows.hpp"

// The words and marks that both layouts of the Times chart have: the list of bars, and the grid of modes.
namespace warpglass::gui {

Quantity quantityOf(Measure measure);

/// What the bars measure, and which way is better. A slide's is `brief`.
QString barsTitle(Measure measure, bool onlyCopies, bool brief);

/// The row's figure, with the signs of the notes that apply to it.
QString valueText(const TimesRow& row, Quantity quantity);

/// An entry for each named part that some row has.
std::vector<LegendEntry> legendOf(const std::vector<TimesRow>& rows, const Theme& theme);
/// What the whiskers mean. A slide has them only on predictions.
std::vector<LegendEntry> spreadLegendOf(const std::vector<TimesRow>& rows, const Theme& theme,
                                        bool presenting);

/// The rows as stacked bars that fill `box` at the value `end`. Qt Charts would turn a
/// hatch into a bitmap, so those go into `hatches`.
ChartArea barsOf(const std::vector<const TimesRow*>& rows, const QRectF& box, double end, double thickness,
                 const Theme& theme, Drawing& hatches);

}  // namespace warpglass::gui
