#include "gui/charts/coverage_details.hpp"

#include <algorithm>

#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {

QString blockName(const explain::CoverageMap& map, Count block) {
  const Dim3 grid = map.launch.grid;
  QStringList axes{QString::number(block % grid.x)};
  if (grid.y * grid.z > 1) axes << QString::number(block / grid.x % grid.y);
  if (grid.z > 1) axes << QString::number(block / grid.x / grid.y);
  return axes.join(',');
}

QStringList coverageDetails(const explain::CoverageMap& map, const explain::CoverageGrid& grid, Count column,
                            Count row) {
  const Count x = grid.left + column * grid.cell_side;
  const Count y = grid.top + row * grid.cell_side;
  if (y * map.width + x >= map.elements) return {};
  const auto spell = [](Count count) { return toQt(format_count(count)); };
  const auto range = [&](Count from, Count limit) {
    const Count last = std::min(from + grid.cell_side, limit) - 1;
    return last == from ? spell(from) : Words::tr("%1 to %2").arg(spell(from), spell(last));
  };
  QStringList arrays;
  for (const std::string& name : map.arrays) arrays << toQt(name);
  QStringList lines{
      Words::tr("%1: x %2, y %3").arg(arrays.join(", "), range(x, map.width), range(y, map.height))};
  const explain::CoverageCell& cell = grid.at(column, row);
  if (grid.cell_side == 1 || cell.block >= 0)
    lines << Words::tr("Element %1").arg(spell(cell.block >= 0 ? cell.element : y * map.width + x));
  if (cell.block < 0) {
    lines << Words::tr("No block writes here");
  } else {
    for (const Message& line : explain::index_arithmetic(map.launch, {map.launch, cell.thread}, map.indexing,
                                                         cell.element, map.width))
      lines << toQt(line);
    if (cell.several) lines << Words::tr("Other blocks write here too");
  }
  if (cell.missed > 0) lines << Words::tr("Missed: %1").arg(spell(cell.missed));
  if (cell.twice > 0) lines << Words::tr("Written by two or more threads: %1").arg(spell(cell.twice));
  return lines << Words::tr("Traced");
}

QList<QRectF> overhangOf(const explain::CoverageMap& map) {
  if (!map.indexing || map.idle_threads == 0) return {};
  QList<QRectF> parts;
  const auto add = [&](Count left, Count top, Count right, Count bottom) {
    const auto at = [](Count x, Count y) { return QPointF(static_cast<double>(x), static_cast<double>(y)); };
    if (right > left && bottom > top) parts << QRectF(at(left, top), at(right, bottom));
  };
  const auto cutShort = [](Count reach, Count side) {
    return std::min(reach, side + std::max<Count>(side / 2, warp_size));
  };
  Count across = map.launch.grid.x * map.launch.block.x;
  Count down = map.launch.grid.y * map.launch.block.y;
  if (map.indexing == explain::Indexing::linear) {
    const Count end = std::min(across, cutShort(ceil_div(across, map.width), map.height) * map.width);
    const Count lastRow = map.elements / map.width;
    add(map.elements % map.width, lastRow, std::min(end - lastRow * map.width, map.width), lastRow + 1);
    add(0, lastRow + 1, map.width, end / map.width);
    if (end / map.width > lastRow) add(0, end / map.width, end % map.width, end / map.width + 1);
    return parts;
  }
  if (map.indexing == explain::Indexing::swapped) std::swap(across, down);
  add(map.width, 0, cutShort(across, map.width), cutShort(down, map.height));
  add(0, map.height, std::min(across, map.width), cutShort(down, map.height));
  return parts;
}

}  // namespace warpglass::gui
