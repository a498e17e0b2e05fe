// What the Coverage view says of a cell, and where it draws idle threads.
#pragma once

#include <QList>
#include <QRectF>
#include <QStringList>

#include "explain/coverage.hpp"

namespace warpglass::gui {

/// What hovering over that cell of one of the map's grids tells. Empty beyond the last element.
QStringList coverageDetails(const explain::CoverageMap& map, const explain::CoverageGrid& grid, Count column,
                            Count row);

/// Its place in the grid, such as `3,1`.
QString blockName(const explain::CoverageMap& map, Count block);

/// Where the threads beyond the data would have their elements, in elements from the first. A great overhang
/// is cut short. Empty unless the kernel indexes in a usual way.
QList<QRectF> overhangOf(const explain::CoverageMap& map);

}  // namespace warpglass::gui
