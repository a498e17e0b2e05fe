#include "gui/charts/scheduler_panel.hpp"

#include <algorithm>
#include <map>

#include "explain/filling.hpp"
#include "gui/charts/contrast.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

using timing::Wait;

enum class WarpState { issues, waitsForMemory, waitsOtherwise, waitsForTurn };

struct Stretch {
  WarpState state;
  double from;
  double to;
  int line;  ///< that it issues, or waits to issue
};

/// Each warp's stretches up to that cycle. Those of one state are joined across gaps too short to see.
std::map<int, std::vector<Stretch>> stretchesOf(const timing::Filling& filling, double now, double shortest) {
  std::map<int, std::vector<Stretch>> all;
  for (const timing::Issue& issue : filling.issues) {
    std::vector<Stretch>& own = all[issue.warp];
    const bool forMemory = issue.wait == Wait::memory || issue.wait == Wait::shared_memory;
    // A warp that has only just been started was waiting for nothing.
    const double from = issue.wait == Wait::nothing ? issue.ready : issue.waiting_from;
    for (Stretch next : {Stretch{forMemory ? WarpState::waitsForMemory : WarpState::waitsOtherwise, from,
                                 issue.ready, issue.line},
                         Stretch{WarpState::waitsForTurn, issue.ready, issue.start, issue.line},
                         Stretch{WarpState::issues, issue.start, issue.end, issue.line}}) {
      if (next.from > now || next.to <= next.from) continue;
      next.to = std::min(next.to, now + 1);
      const auto alike = std::ranges::find(own.rbegin(), own.rend(), next.state, &Stretch::state);
      if (alike != own.rend() && next.from - alike->to < shortest) {
        alike->to = next.to;
      } else {
        own.push_back(next);
      }
    }
  }
  return all;
}

}  // namespace

std::vector<LegendEntry> schedulerLegend(const Theme& theme) {
  return {{Words::tr("Issues"), theme.together},
          {Words::tr("Waits for memory"), theme.gpu},
          {Words::tr("Waits for a result or a barrier"), theme.cpu},
          {Words::tr("Waits for its turn"), theme.overhead}};
}

std::vector<Spot> addScheduler(const explain::PredictedKernel& kernel, double now, double end,
                               const QRectF& box, const Theme& theme, Drawing& drawing) {
  const std::vector<int> warps = explain::scheduler_warps(kernel.filling);
  const TextStyle small{12, theme.muted};
  const auto nameOf = [](int warp) { return Words::tr("warp %1").arg(warp); };
  const QRectF plot = box.adjusted(small.width(nameOf(88)) + 6, 0, 0, -18);
  const double pitch = std::min(plot.height() / static_cast<double>(warps.size()), 30.0);
  const auto named = static_cast<std::size_t>(std::ceil(small.lineHeight() / pitch));
  const auto xOf = [&](double cycle) { return plot.left() + plot.width() * std::min(cycle / end, 1.0); };
  const std::vector<LegendEntry> legend = schedulerLegend(theme);
  auto stretches = stretchesOf(kernel.filling, now, 0.4 * end / plot.width());

  std::vector<Spot> spots;
  QRectF row(plot.left(), plot.top(), plot.width(), pitch * 0.84);
  for (std::size_t index = 0; index < warps.size(); ++index, row.translate(0, pitch)) {
    drawing.addFill(row, theme.window, Hatch::none, edgeIn(theme));
    if (index % named == 0)
      drawing.addText(nameOf(warps[index]), small, {row.left() - 6, row.center().y()}, Qt::AlignRight);
    std::vector<Stretch>& own = stretches[warps[index]];
    std::ranges::stable_sort(own, std::greater(), &Stretch::state);  // an issue lies on top
    for (const Stretch& each : own) {
      const LegendEntry& entry = legend.at(static_cast<std::size_t>(each.state));
      const QRectF span(xOf(each.from), row.top(), std::max(xOf(each.to) - xOf(each.from), 0.5),
                        row.height());
      const double inset = each.state == WarpState::issues ? 0 : row.height() * 0.3;
      drawing.addBox(span.adjusted(0, inset, 0, -inset), entry.color);
      if (span.width() < 3) continue;
      spots.push_back(
          {span,
           {entry.label,
            Words::tr("Warp %1, cycles %2 to %3, predicted")
                .arg(warps[index])
                .arg(qRound(each.from))
                .arg(qRound(each.to)),
            Words::tr("Line %1: %2").arg(QString::number(each.line), toQt(kernel.lines.at(each.line)))}});
    }
  }
  if (now < end)
    drawing.addBox({xOf(now) + 0.6, plot.top() - 2, 1.4, row.top() - plot.top() + 2}, theme.text);
  drawing.addText(QStringLiteral("0"), small, {plot.left(), row.top() + 8});
  drawing.addText(Words::tr("%1 cycles").arg(toQt(format_count(qRound(end)))), small,
                  {plot.right(), row.top() + 8}, Qt::AlignRight);
  return spots;
}

}  // namespace warpglass::gui
