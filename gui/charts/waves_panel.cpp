#include "gui/charts/waves_panel.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "explain/filling.hpp"
#include "gui/charts/contrast.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

using timing::Placement;

/// Narrower blocks than this are drawn as one stretch.
constexpr double narrowestBlock = 10;

/// Evenly spread, so that they show a tail in proportion. The one that ends last is among them.
std::vector<int> shownMultiprocessors(const timing::Filling& filling, double height) {
  const double each = std::max(16.0, 2.2 * filling.occupancy.blocks_per_sm);
  const int count = std::min(std::clamp(static_cast<int>(height / each), 2, 12), filling.multiprocessors);
  std::vector<int> shown(count);
  for (int i = 1; i < count; ++i) shown[i] = i * (filling.multiprocessors - 1) / (count - 1);
  const int last = filling.placements.back().multiprocessor;
  *std::ranges::min_element(shown, {}, [&](int sm) { return std::abs(sm - last); }) = last;
  return shown;
}

void addRunningBlocks(const timing::Filling& filling, const QRectF& box, const Theme& theme,
                      Drawing& drawing) {
  constexpr int columns = 120;
  const double each = filling.placements.back().end / columns;
  std::vector<double> running(columns);
  for (const Placement& placed : filling.placements) {
    for (int i = static_cast<int>(placed.start / each); i < columns && i * each < placed.end; ++i)
      running[i] += (std::min(placed.end, (i + 1) * each) - std::max(placed.start, i * each)) / each;
  }
  drawing.addFill(box, theme.window, Hatch::none, edgeIn(theme));
  const double room = 1.0 * filling.multiprocessors * filling.occupancy.blocks_per_sm;
  for (int i = 0; i < columns; ++i) {
    const double height = std::max(box.height() * running[i] / room, 0.7);
    // Each reaches into the next, so that no seam shows.
    const double width = box.width() / columns * (i + 1 < columns ? 1.3 : 1);
    drawing.addBox({box.left() + box.width() * i / columns, box.bottom() - height, width, height}, theme.cpu);
  }
}

}  // namespace

std::vector<Spot> addWaves(const explain::PredictedKernel& kernel, const QRectF& box, const Theme& theme,
                           Drawing& drawing) {
  const timing::Filling& filling = kernel.filling;
  const explain::Waves waves(filling, kernel.launch.grid.product());
  const TextStyle small{12, theme.muted};
  const auto nameOf = [](int sm) { return Words::tr("SM %1").arg(sm); };
  const double gutter =
      std::max(small.width(nameOf(filling.multiprocessors)), small.width(Words::tr("All SMs"))) + 6;
  const QRectF whole(box.left() + gutter, box.bottom() - 44, box.width() - gutter, 26);
  const QRectF rows(whole.left(), box.top(), whole.width(), whole.top() - 6 - box.top());
  const double end = filling.placements.back().end;

  std::map<int, QRectF> rowOf;
  const std::vector<int> shown = shownMultiprocessors(filling, rows.height());
  const double pitch = rows.height() / static_cast<double>(shown.size());
  for (const int sm : shown) {
    const QRectF row(rows.left(), rows.top() + pitch * static_cast<double>(rowOf.size()), rows.width(),
                     pitch - 3);
    drawing.addFill(row, theme.window, Hatch::none, edgeIn(theme));
    drawing.addText(nameOf(sm), small, {row.left() - 6, row.center().y()}, Qt::AlignRight);
    rowOf[sm] = row;
  }

  std::vector<Spot> spots;
  std::map<std::pair<int, int>, Count> earlier;  // the blocks so far in each slot
  for (const Placement& placed : filling.placements) {
    if (!rowOf.contains(placed.multiprocessor)) continue;
    const QRectF& row = rowOf.at(placed.multiprocessor);
    const double height = row.height() / filling.occupancy.blocks_per_sm;
    const QRectF all(row.left() + row.width() * placed.start / end, row.top() + height * placed.slot,
                     row.width() * (placed.end - placed.start) / end, height * 0.86);
    const bool isCountable = row.width() / static_cast<double>(waves.count) >= narrowestBlock;
    const Count pieces = isCountable ? placed.blocks : 1;
    for (Count i = 0; i < pieces; ++i) {
      const Count turn = earlier[{placed.multiprocessor, placed.slot}]++;
      const bool isTail = placed.first_block + i >= waves.blocks - waves.tail;
      const double width = all.width() / static_cast<double>(pieces);
      drawing.addBox({all.left() + width * static_cast<double>(i), all.top(),
                      isCountable ? std::max(width, 0.6) : width + 1.5, all.height()},
                     isTail ? theme.kernel : (isCountable && turn % 2 == 1 ? theme.upload : theme.download));
    }
    const QString name =
        placed.blocks == 1 ? Words::tr("Block %1").arg(toQt(format_count(placed.first_block)))
                           : Words::tr("%1 blocks, one after another").arg(toQt(format_count(placed.blocks)));
    spots.push_back({all,
                     {name, Words::tr("On SM %1, from ≈ %2 to %3, predicted")
                                .arg(QString::number(placed.multiprocessor),
                                     toQt(format_seconds(placed.start)), toQt(format_seconds(placed.end)))}});
  }

  addRunningBlocks(filling, whole, theme, drawing);
  drawing.addText(Words::tr("All SMs"), small, {whole.left() - 6, whole.center().y()}, Qt::AlignRight);
  spots.push_back({whole,
                   {Words::tr("The blocks that are running on the whole card"),
                    Words::tr("It has room for %1").arg(toQt(format_count(waves.size)))}});
  drawing.addText(QStringLiteral("0"), small, {whole.left(), whole.bottom() + 10});
  drawing.addText(approximately(toQt(format_seconds(end))), small, {whole.right(), whole.bottom() + 10},
                  Qt::AlignRight);
  return spots;
}

}  // namespace warpglass::gui
