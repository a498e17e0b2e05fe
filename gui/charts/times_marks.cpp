#include "gui/charts/times_marks.hpp"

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
  return formatQuantity(row.value, quantity) + (row.isDoubtful ? "*" : "") + (row.isStale ? "†" : "");
}

Note brokenBarNote() {
  return {Words::tr("A broken bar is too long for the axis: read its figure, not its length."), false, true};
}

LegendEntry whiskerEntry(const Theme& theme) {
  return {Words::tr("Middle half of the samples"), theme.text, LegendEntry::Mark::whisker};
}

void addBreak(QPointF middle, double half, const Theme& theme, Drawing& drawing) {
  const QLineF cut(middle + QPointF(-half / 3, half), middle + QPointF(half / 3, -half));
  drawing.addLine(cut, theme.surface, 7);
  for (const double side : {-4, 4}) drawing.addLine(cut.translated(side, 0), theme.text, 1.4);
}

}  // namespace warpglass::gui
