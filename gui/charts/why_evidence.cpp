#include "gui/charts/why_evidence.hpp"

#include <algorithm>
#include <cmath>

#include "gui/charts/contrast.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

constexpr double evidenceRow = 18;
constexpr double evidencePadding = 7;

struct Counter {
  QString name;
  Unit unit;  ///< that it keeps busy
  double (*of)(const Analysis&);
  std::string (*spell)(double) = format_amount;
};

std::vector<Counter> counters(bool crossesBus) {
  using Of = const Analysis&;
  return {
      {crossesBus ? Words::tr("Bytes over the bus") : Words::tr("DRAM bytes"), Unit::dram,
       [](Of it) { return it.counts.dram_bytes; }, format_bytes},
      {Words::tr("Sectors loaded"), Unit::l2, [](Of it) { return it.counts.load_sectors; }},
      {Words::tr("Sectors stored"), Unit::l2, [](Of it) { return it.counts.store_sectors; }},
      {Words::tr("Global loads"), Unit::l1, [](Of it) { return it.counts.load_requests; }},
      {Words::tr("Passes through L1"), Unit::l1, [](Of it) { return it.counts.l1_wavefronts; }},
      {Words::tr("Local requests"), Unit::l1, [](Of it) { return it.counts.local_requests; }},
      {Words::tr("Shared-memory passes"), Unit::shared, [](Of it) { return it.counts.shared_wavefronts; }},
      {Words::tr("Bank conflicts"), Unit::shared, [](Of it) { return it.counts.bank_conflicts; }},
      {Words::tr("Global atomics"), Unit::atomics, [](Of it) { return it.counts.global_atomics(); }},
      {Words::tr("Shared atomics"), Unit::shared, [](Of it) { return it.counts.shared_atomics; }},
      {Words::tr("Warp instructions"), Unit::issue, [](Of it) { return it.counts.instructions; }},
      {Words::tr("Lanes at work"), Unit::issue, [](Of it) { return it.counts.active_lanes(); },
       format_percent},
      {Words::tr("Double instructions"), Unit::float64, [](Of it) { return it.counts.double_instructions; }},
      {Words::tr("Products of fragments"), Unit::tensor, [](Of it) { return it.counts.tensor_instructions; }},
      {Words::tr("Waits for global loads"), Unit::latency, [](Of it) { return it.counts.load_waits; }},
      {Words::tr("Special instructions"), Unit::special,
       [](Of it) { return it.counts.special_instructions; }},
      {Words::tr("Barriers passed"), Unit::barrier, [](Of it) { return it.counts.barriers; }},
      {Words::tr("Warps on an SM"), Unit::latency, [](Of it) { return it.warps_per_sm; }, format_number},
      {Words::tr("Blocks"), Unit::block_starts, [](Of it) { return static_cast<double>(it.blocks); }}};
}

/// Those that cost the kernel most come first, and then the declarations that may be behind them.
std::vector<std::string> mostTelling(std::vector<std::string> statements,
                                     const explain::PredictedKernel& kernel, std::size_t most) {
  if (statements.size() <= most) return statements;
  const auto weight = [&](const std::string& statement) {
    double seconds = statement.find("__shared__") != std::string::npos ? kernel.analysis.seconds / 4 : 0;
    for (const LineTime& each : kernel.analysis.lines) {
      if (kernel.lines.at(each.line).starts_with(statement)) seconds = std::max(seconds, each.seconds);
    }
    return seconds;
  };
  while (statements.size() > most) {
    const auto lightest = std::ranges::min_element(statements.rbegin(), statements.rend(), {}, weight);
    statements.erase(std::prev(lightest.base()));
  }
  return statements;
}

}  // namespace

WhyEvidence::WhyEvidence(const std::vector<explain::PredictedKernel>& kernels, Unit unit, std::size_t rows,
                         const Theme& theme)
    : theme_(theme), isOneKernel_(kernels.size() == 1) {
  isOneKernel_ ? addCostlyLines(kernels.front(), rows) : addDifference(kernels, rows);
  addCounts(kernels, unit, rows);
}

void WhyEvidence::addDifference(const std::vector<explain::PredictedKernel>& kernels, std::size_t rows) {
  const auto gone = explain::statements_only_in(kernels[0], kernels[1]);
  const auto added = explain::statements_only_in(kernels[1], kernels[0]);
  const std::size_t all = gone.size() + added.size();
  sourceTitle_ = all > rows ? Words::tr("Of %1 lines that differ").arg(all) : Words::tr("Lines that differ");
  if (all == 0) sourceTitle_ = Words::tr("The two have the same source");
  const std::size_t fromFirst = std::max(rows / 2, rows - std::min(rows, added.size()));
  for (const std::string& each : mostTelling(gone, kernels[0], fromFirst))
    source_.push_back({"− " + toQt(each), theme_.error});
  for (const std::string& each : mostTelling(added, kernels[1], rows - source_.size()))
    source_.push_back({"+ " + toQt(each), theme_.accent});
}

void WhyEvidence::addCostlyLines(const explain::PredictedKernel& kernel, std::size_t rows) {
  const Unit unit = kernel.analysis.unit();
  sourceTitle_ = Words::tr("Costliest lines: %1").arg(phrase(info(unit).label));
  for (const LineTime& each : kernel.analysis.lines) {
    if (each.unit != unit || source_.size() == rows) continue;
    const QString share =
        toQt(format_percent(std::round(100 * each.seconds / kernel.analysis.needs(unit)) / 100));
    source_.push_back(
        {QString("%1 %2: %3")
             .arg(share.leftJustified(4), QString::number(each.line), toQt(kernel.lines.at(each.line))),
         theme_.text});
  }
  if (source_.empty()) sourceTitle_ = Words::tr("No line of the kernel sets its time");
}

void WhyEvidence::addCounts(const std::vector<explain::PredictedKernel>& kernels, Unit unit,
                            std::size_t rows) {
  if (unit == Unit::pcie) unit = Unit::dram;
  if (unit == Unit::float32) unit = Unit::issue;
  const Analysis& first = kernels.front().analysis;
  const Analysis& last = kernels.back().analysis;
  const auto change = [&](const Counter& each) {
    const auto [least, most] = std::minmax({each.of(first), each.of(last)});
    return 1 - least / most;
  };
  const auto matters = [&](const Counter& each) {
    return each.unit == unit && (isOneKernel_ || change(each) > 0.1);
  };
  const auto weight = [&](const Counter& each) {
    const double busy =
        std::max(first.needs(each.unit) / first.seconds, last.needs(each.unit) / last.seconds);
    return std::pair(matters(each), busy * (0.1 + change(each)));
  };
  std::vector<Counter> all = counters(first.units.contains(Unit::pcie));
  std::erase_if(all, [&](const Counter& each) { return each.of(first) + each.of(last) <= 0; });
  std::ranges::stable_sort(all, std::greater(), weight);
  for (const Counter& each : std::span(all).first(std::min(rows, all.size()))) {
    QString value = toQt(each.spell(each.of(first)));
    if (!isOneKernel_) value += " → " + toQt(each.spell(each.of(last)));
    counts_.push_back({each.name, value, matters(each)});
  }
}

double WhyEvidence::height() const {
  return 2 * evidencePadding +
         evidenceRow * static_cast<double>(1 + std::max(source_.size(), counts_.size()));
}

bool WhyEvidence::arrange(const QRectF& box, bool showsCounts, Drawing& drawing) const {
  drawing.addFill(box, theme_.window, Hatch::none, edgeIn(theme_), 5);
  const QRectF inside = box.adjusted(10, evidencePadding + evidenceRow / 2, -10, 0);
  const TextStyle title{12, theme_.muted};
  const auto styleOf = [&](const CountRow& row) {
    return TextStyle{13, row.matters ? theme_.text : theme_.muted, row.matters};
  };
  const QString countsTitle = Words::tr("The whole launch, estimated");
  double width = title.width(countsTitle);
  for (const CountRow& row : counts_) width = std::max(width, styleOf(row).width(row.name + row.value) + 14);
  const double sourceWidth = inside.width() - width - 16;
  if (sourceWidth < 0.45 * inside.width()) return false;

  const auto rowAt = [&](double x, std::size_t row) {
    return QPointF(x, inside.top() + evidenceRow * static_cast<double>(row));
  };
  if (showsCounts || !isOneKernel_) {
    drawing.addText(title.elided(sourceTitle_, sourceWidth), title, rowAt(inside.left(), 0));
    for (std::size_t row = 0; row < source_.size(); ++row) {
      const TextStyle code{12, source_[row].color, false, true};
      drawing.addText(code.elided(source_[row].text, sourceWidth), code, rowAt(inside.left(), row + 1));
    }
  }
  if (!showsCounts) return true;
  drawing.addText(countsTitle, title, rowAt(inside.right() - width, 0));
  for (std::size_t row = 0; row < counts_.size(); ++row) {
    drawing.addText(counts_[row].name, styleOf(counts_[row]), rowAt(inside.right() - width, row + 1));
    drawing.addText(counts_[row].value, styleOf(counts_[row]), rowAt(inside.right(), row + 1),
                    Qt::AlignRight);
  }
  return true;
}

}  // namespace warpglass::gui
