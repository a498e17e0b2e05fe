#include "gui/charts/times_marks.hpp"

#include <algorithm>

#include "gui/charts/contrast.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {

Quantity quantityOf(Measure measure) {
  return measure == Measure::bandwidth ? Quantity::bytesPerSecond : Quantity::seconds;
}

QString barsTitle(Measure measure, bool onlyCopies, bool brief) {
  if (onlyCopies) {
    return measure == Measure::bandwidth ? Words::tr("Bytes copied per second (longer is better)")
                                         : Words::tr("Time to copy, with no kernel (shorter is better)");
  }
  if (measure == Measure::end_to_end) return Words::tr("End-to-end time (shorter is better)");
  if (measure == Measure::kernel) return Words::tr("Kernel time (shorter is better)");
  return brief ? Words::tr("Bandwidth (longer is better)")
               : Words::tr("Bytes read and written per second of computing (longer is better)");
}

QString valueText(const TimesRow& row, Quantity quantity) {
  if (row.isPredicted) return approximately(formatQuantity(row.value, quantity));
  return formatQuantity(row.value, quantity) + (row.isDoubtful ? "*" : "") + (row.isStale ? "†" : "");
}

std::vector<LegendEntry> legendOf(const std::vector<TimesRow>& rows, const Theme& theme) {
  std::vector<LegendEntry> legend;
  for (std::size_t part = 0; part < partCount; ++part) {
    const LegendEntry entry = legendEntry(part, theme);
    // A kernel too short to see is the lesson, but a launch too short to see is not.
    const double least = part == static_cast<std::size_t>(Part::overhead) ? 0.02 : 0;
    const auto has = [&](const TimesRow& row) { return row.shares.amounts.at(part) > least; };
    if (!entry.label.isEmpty() && std::ranges::any_of(rows, has)) legend.push_back(entry);
  }
  return legend;
}

std::vector<LegendEntry> spreadLegendOf(const std::vector<TimesRow>& rows, const Theme& theme,
                                        bool presenting) {
  std::vector<LegendEntry> legend;
  const auto isMeasured = [](const TimesRow& row) { return row.hasBar() && !row.isPredicted; };
  if (!presenting && std::ranges::any_of(rows, isMeasured))
    legend.push_back({Words::tr("Middle half of the samples"), theme.text, LegendEntry::Mark::whisker});
  if (std::ranges::any_of(rows, &TimesRow::isPredicted))
    legend.push_back(
        {Words::tr("Predicted, with its range"), theme.surface, LegendEntry::Mark::box, Hatch::dashed});
  return legend;
}

ChartArea barsOf(const std::vector<const TimesRow*>& rows, const QRectF& box, double end, double thickness,
                 const Theme& theme, Drawing& hatches) {
  ChartArea area{.box = box, .barThickness = thickness};
  const double pitch = box.height() / static_cast<double>(rows.size());
  std::vector<double> filled(rows.size());
  for (std::size_t part = 0; part < partCount; ++part) {
    const LegendEntry entry = legendEntry(part, theme);
    BarSet set{entry.color, std::vector<double>(rows.size())};
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const TimesRow* row = rows[index];
      if (!row->hasBar() || row->shares.amounts.at(part) <= 0) continue;
      const double length = row->shares.amounts.at(part) * row->value / end;
      const QRectF stretch(box.left() + filled[index] * box.width(),
                           box.top() + pitch * (static_cast<double>(index) + (1 - thickness) / 2),
                           length * box.width(), pitch * thickness);
      if (row->isPredicted) {
        hatches.addFill(stretch, tinted(theme.surface, entry.color, 0.3F), entry.hatch, {});
      } else {
        set.lengths[index] = length;
        if (entry.hatch != Hatch::none || isStark(theme))
          hatches.addFill(stretch, entry.color, entry.hatch, edgeIn(theme));
      }
      filled[index] += length;
    }
    if (std::ranges::max(set.lengths) > 0) area.bars.push_back(std::move(set));
  }
  QColor clear = theme.surface;
  clear.setAlpha(0);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const double top = box.top() + pitch * (static_cast<double>(index) + (1 - thickness) / 2);
    if (rows[index]->isPredicted)
      hatches.addFill({box.left(), top, filled[index] * box.width(), pitch * thickness}, clear, Hatch::dashed,
                      {});
  }
  return area;
}

}  // namespace warpglass::gui
