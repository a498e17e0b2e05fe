#include "gui/charts/times_rows.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "gui/charts/point_details.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/causes.hpp"
#include "report/differences.hpp"
#include "report/flop_rate.hpp"
#include "report/ladder_index.hpp"
#include "report/ranking.hpp"

namespace warpglass::gui {
namespace {

constexpr int longestReasonInRow = 70;

/// More than every variant in every memory mode, of four runs.
constexpr std::size_t mostTimesRows = 400;
constexpr std::size_t mostFolds = 20;

Parts sharesOf(const Measurement& measurement, Measure measure) {
  const Seconds& seconds = *measurement.seconds;
  const bool transfers = counts_transfers(measurement, measure);
  Parts parts;
  if (measurement.processor == Processor::cpu) {
    parts[Part::cpu] = 1;
  } else if (measurement.only_copies() && !seconds.upload && !seconds.download) {
    parts[Part::bothWays] = 1;
  } else if (measurement.only_copies() && measure == Measure::bandwidth) {
    parts[seconds.upload && seconds.upload->median > 0 ? Part::upload : Part::download] = 1;
  } else if (measure != Measure::end_to_end && !measurement.only_copies()) {
    parts[transfers ? Part::together : Part::kernel] = 1;
  } else if (transfers && !seconds.upload && !seconds.download) {
    parts[Part::together] = 1;
  } else {
    const auto median = [](const std::optional<Stats>& stats) {
      return stats ? std::max(0.0, stats->median) : 0;
    };
    parts[Part::upload] = median(seconds.upload);
    parts[counts_transfers(measurement, Measure::kernel) ? Part::together : Part::kernel] =
        median(seconds.kernel);
    parts[Part::download] = median(seconds.download);
    // Each part is a median of its own, so together they can pass the total. Then they share it.
    const double sum = std::accumulate(parts.amounts.begin(), parts.amounts.end(), 0.0);
    parts[Part::overhead] = std::max(0.0, seconds.total.median - sum);
    for (double& amount : parts.amounts) amount /= std::max(sum, seconds.total.median);
  }
  return parts;
}

/// Nothing for a bound that is not known, which would only be clutter. Hovering still tells it.
QString boundOf(const Measurement& measurement, Measure measure) {
  const bool onGpu = measurement.processor == Processor::gpu;
  const std::string bound =
      bound_of(onGpu && measure != Measure::end_to_end ? measurement.kernel_verdict : measurement.verdict);
  if (bound == "unclear") return {};
  return !onGpu && bound == "cache" ? Words::tr("the CPU's cache") : phrase(bound);
}

/// What its notes hold against its times.
QStringList doubtsOf(const Measurement& measurement) {
  QStringList doubts;
  for (const Message& note : measurement.notes) {
    if (note.code == "noisy") doubts << Words::tr("the samples were noisy");
    if (note.code == "drifting") doubts << Words::tr("the times drifted");
    if (note.code == "throttled") doubts << Words::tr("the GPU was throttled");
    if (note.code == "after-tasks") doubts << Words::tr("an earlier run may have slowed the launches");
  }
  return doubts;
}

void addBar(TimesRow& row, const Measurement& measurement, Measure measure) {
  const Reading reading = readingOf(measurement, measure);
  row.value = reading.value;
  row.low = reading.low;
  row.high = std::max(reading.value, reading.high);
  row.shares = sharesOf(measurement, measure);
  row.bound = boundOf(measurement, measure);
  row.onlyCopies = measurement.only_copies();
  row.isStale = is_stale(measurement);
  row.isPredicted = measurement.is_predicted();
  row.isDoubtful = !doubtsOf(measurement).isEmpty();
  if (const auto& setup = measurement.seconds->setup; setup && measure == Measure::end_to_end) {
    row.setup = setup->median;
    row.isKeyRemark = true;
    row.remark = (measurement.memory() == MemoryMode::registered ? Words::tr("+ %1 once to register")
                                                                 : Words::tr("+ %1 once to set up"))
                     .arg(toQt(format_seconds(setup->median)));
  }
}

/// Where some variant moves bytes that it does not use.
void addUsedShare(TimesRow& row, const Measurement& measurement) {
  if (!row.isGpu || !row.hasBar() || !row.remark.isEmpty() || measurement.bytes <= 0) return;
  const auto moved = static_cast<double>(std::max(measurement.traffic_bytes, measurement.bytes));
  row.remark =
      Words::tr("%1 of bytes used").arg(toQt(format_percent(static_cast<double>(measurement.bytes) / moved)));
  row.isKeyRemark = true;
}

/// A time that is all computing needs no colours for its parts, so each of two groups gets one.
void colourByGroup(std::vector<TimesRow>& rows, const Entrants& shown) {
  const auto computes = [](const TimesRow& row) {
    return !row.hasBar() || !row.isGpu || row.shares.amounts.at(static_cast<std::size_t>(Part::kernel)) == 1;
  };
  if (!std::ranges::all_of(rows, &TimesRow::inGroup) || !std::ranges::all_of(rows, computes)) return;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    rows[index].shares = {};
    rows[index].shares[shown[index]->group == shown.front()->group ? Part::firstGroup : Part::secondGroup] =
        rows[index].hasBar() ? 1 : 0;
  }
}

/// The thread count that all the CPU's rows share, if each has a label to go by without it. Otherwise 0.
int commonThreads(const Entrants& shown) {
  std::set<int> counts;
  for (const Measurement* each : shown) {
    if (each->processor == Processor::cpu) counts.insert(each->label.empty() ? 0 : each->cpu_threads);
  }
  return counts.size() == 1 ? *counts.begin() : 0;
}

QString measureWords(Measure measure, const std::vector<TimesRow>& rows) {
  if (measure == Measure::bandwidth) return Words::tr("bandwidth (longer is better)");
  if (std::ranges::any_of(rows, &TimesRow::onlyCopies)) return Words::tr("time to copy");
  return measure == Measure::kernel ? Words::tr("kernel time") : Words::tr("end-to-end time");
}

void addFlopRate(TimesRow& row, const Measurement& measurement, Measure measure) {
  if (!is_mostly_arithmetic(measurement) || !row.remark.isEmpty() || row.shares[Part::together] > 0) return;
  row.remark = toQt(flop_rate_text(measurement));
  if (row.isGpu && measure == Measure::end_to_end) row.remark = Words::tr("kernel %1").arg(row.remark);
}

/// The rung below is named only where it is not the row above.
void addStep(TimesRow& row, const LadderStep& step, const Measurement* above) {
  const QString words = toQt(step.words());
  const QString whole =
      (step.result.verdict == Verdict::same ? Words::tr("%1 as %2") : Words::tr("%1 than %2"))
          .arg(words, toQt(step_name(*step.below)));
  row.step = step.below == above ? words : whole;
  row.stepVerdict = step.result.verdict;
  row.tellsStep = true;
  const auto cause = cause_between(*step.rung, *step.below);
  row.details << Words::tr("This step: %1").arg(cause ? Words::tr("%1: %2").arg(whole, toQt(*cause)) : whole);
}

/// Rows that belong side by side share a key: the CPU's by thread count, the GPU's by memory mode.
auto groupKey(const Measurement& each) {
  return std::tuple(each.processor, each.cpu_threads, each.memory());
}

Entrants inChartOrder(const Results& results) {
  std::map<std::string, std::size_t> points;
  std::vector<std::pair<std::size_t, const Measurement*>> keyed;
  for (const Measurement& each : results.measurements) {
    const auto point = points.try_emplace(sweep_point(results.start.request, each).text, points.size()).first;
    keyed.emplace_back(point->second, &each);
  }
  std::stable_sort(keyed.begin(), keyed.end(), [](const auto& one, const auto& other) {
    return std::pair(one.first, groupKey(*one.second)) < std::pair(other.first, groupKey(*other.second));
  });
  Entrants ordered;
  for (const auto& entry : keyed) ordered.push_back(entry.second);
  // A comparison of groups is about the GPU first. Otherwise the CPU sets the time to beat.
  const bool grouped = std::ranges::none_of(ordered, [](auto* each) { return each->group.empty(); });
  std::stable_partition(ordered.begin(), ordered.end(),
                        [&](auto* each) { return (each->processor == Processor::gpu) == grouped; });
  return ordered;
}

/// `name`, with the measurement's point if it is part of a sweep.
QString atItsPoint(const Results& results, const Measurement& each, const QString& name) {
  const Message point = sweep_point(results.start.request, each);
  return point.text.empty() ? name : Words::tr("%1, %2").arg(name, toQt(point));
}

/// Replaces the measurements that were skipped for one same reason by a note.
void foldSkipped(Entrants& shown, std::vector<Note>& notes) {
  std::map<QString, Entrants> skipped;
  for (const Measurement* each : shown) {
    if (each->status == Status::skipped) skipped[reasonOf(*each)].push_back(each);
  }
  std::set<const Measurement*> folded;
  for (const auto& [reason, alike] : skipped) {
    if (alike.size() < 2 || notes.size() == mostFolds) continue;
    const bool allGpu =
        std::ranges::all_of(alike, [](auto* each) { return each->processor == Processor::gpu; });
    notes.push_back({(allGpu ? Words::tr("%1 GPU measurements were skipped. %2")
                             : Words::tr("%1 measurements were skipped. %2"))
                         .arg(QString::number(alike.size()), reason)});
    folded.insert(alike.begin(), alike.end());
  }
  std::erase_if(shown, [&](auto* each) { return folded.contains(each); });
}

/// The number of the note with that reason, which is added if it is new.
QString footnote(const QString& reason, bool isError, QStringList& reasons, std::vector<Note>& notes) {
  if (!reasons.contains(reason)) {
    reasons << reason;
    notes.push_back({Words::tr("Note %1: %2").arg(QString::number(reasons.size()), reason), isError, true});
  }
  return QString::number(reasons.indexOf(reason) + 1);
}

void noteDoubts(QStringList doubts, std::vector<Note>& notes) {
  doubts.removeDuplicates();
  if (!doubts.isEmpty())
    notes.push_back({Words::tr("* Less certain: %1.").arg(doubts.join(Words::tr(", or "))), false, true});
}

}  // namespace

LegendEntry legendEntry(std::size_t part, const Theme& theme) {
  // The three plain fills are dark, middling and light.
  constexpr auto box = LegendEntry::Mark::box;
  const std::array<LegendEntry, partCount> entries{
      {{{}, theme.cpu},
       {Words::tr("Upload"), theme.upload, box, Hatch::rising},
       {Words::tr("Kernel"), theme.kernel},
       {Words::tr("Download"), theme.download, box, Hatch::falling},
       {Words::tr("Kernel and transfer together"), theme.together, box, Hatch::crossed},
       {Words::tr("Upload and download together"), theme.together, box, Hatch::crossed},
       {Words::tr("Launch and wait"), theme.overhead},
       {{}, theme.kernel},
       {{}, theme.download}}};
  return entries.at(part);
}

void dropRemarks(std::vector<TimesRow>& rows) {
  for (TimesRow& row : rows) {
    // Nothing else in the picture would tell why such a bar is so long.
    if (row.bound != phrase("page migration")) row.bound.clear();
    row.step.clear();
    if (row.hasBar() && row.run.isEmpty() && !row.isKeyRemark) row.remark.clear();
  }
}

void blankHidden(std::vector<TimesRow>& rows, const Reveal& reveal) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (!reveal.hides(index)) continue;
    TimesRow& row = rows[index];
    row.value = row.low = row.high = 0;
    row.shares = {};
    row.remark.clear();
    row.bound.clear();
  }
}

TimesRows timesRows(const Results& results, Measure measure) {
  TimesRows chart;
  Entrants shown = inChartOrder(results);
  foldSkipped(shown, chart.notes);
  if (shown.size() > mostTimesRows) {
    chart.notes.push_back(firstRowsNote(mostTimesRows, shown.size()));
    shown.resize(mostTimesRows);
  }

  const bool withMode = has_several_modes(results);
  const auto firstGpu = std::find_if(shown.begin(), shown.end(), [](auto* each) { return each->memory(); });
  const bool oneGpuVariant = withMode && std::all_of(shown.begin(), shown.end(), [&](auto* each) {
                               return !each->memory() || each->variant == (*firstGpu)->variant;
                             });
  const int threads = commonThreads(shown);
  const bool wastes =
      std::ranges::any_of(shown, [](auto* each) { return each->traffic_bytes > each->bytes; });
  const auto variantKey = [&](const Measurement& each) {
    return std::pair(each.variant, sweep_point(results.start.request, each).text);
  };
  std::map<std::pair<std::string, std::string>, std::size_t> variantNumbers;
  for (const Measurement& each : results.measurements)
    variantNumbers.try_emplace(variantKey(each), variantNumbers.size());
  const Ranking ranking(results, measure);
  const LadderIndex rungs(ranking.gpu);
  QStringList reasons;
  QStringList doubts;
  const Measurement* previous = nullptr;
  for (const Measurement* each : shown) {
    TimesRow row;
    row.isGpu = each->processor == Processor::gpu;
    if (row.isGpu && oneGpuVariant) {
      row.name = phrase(std::string(info(each->memory().value_or(MemoryMode{})).label));
    } else {
      row.name = toQt(!row.isGpu && threads > 0 ? label_words(each->label) : each->title(withMode, false));
    }
    row.inGroup = !each->group.empty();
    row.name = atItsPoint(results, *each, row.name);
    row.variant = atItsPoint(results, *each, toQt(each->title()));
    row.variantNumber = variantNumbers.at(variantKey(*each));
    row.memory = each->memory();
    const bool paired = row.isGpu ? !oneGpuVariant : !each->group.empty();
    row.startsGroup = previous && (previous->processor != each->processor ||
                                   (paired && groupKey(*previous) != groupKey(*each)));
    row.details = pointDetails(*each, atItsPoint(results, *each, toQt(each->title(withMode))));
    if (is_timed(*each)) addBar(row, *each, measure);
    if (wastes) addUsedShare(row, *each);
    if (!withMode) addFlopRate(row, *each, measure);
    if (const auto step = rungs.step(ranking, *each)) addStep(row, *step, previous);
    if (row.isDoubtful) doubts << doubtsOf(*each);
    if (!row.hasBar()) {
      const QString reason = reasonOf(*each);
      row.isError = is_fault(each->status);
      row.remark = reason.size() <= longestReasonInRow && shown.size() <= 16
                       ? Words::tr("%1: %2").arg(statusOf(*each), reason)
                       : Words::tr("%1 (note %2)")
                             .arg(statusOf(*each), footnote(reason, row.isError, reasons, chart.notes));
    }
    chart.rows.push_back(std::move(row));
    previous = each;
  }
  colourByGroup(chart.rows, shown);
  chart.cpuHeading =
      threads > 0
          ? Words::tr("CPU: %1").arg(toQt(clause(
                threads == 1 ? "{count:plain} thread" : "{count:plain} threads", {{"count", threads}})))
          : Words::tr("CPU");
  chart.gpuHeading =
      Words::tr("GPU: %1, %2").arg(toQt(card_of(results.start.machine)), measureWords(measure, chart.rows));
  if (!results.start.machine.gpu) chart.gpuHeading = Words::tr("GPU");
  noteDoubts(doubts, chart.notes);
  return chart;
}

TimesRows comparedRows(const ShownRuns& shown, Measure measure) {
  TimesRows chart;
  std::vector<Gap> gaps;
  QStringList doubts;
  std::size_t count = 0;
  for (const Match& match : match_runs(shown.runs)) {
    const bool skippedByAll = std::ranges::all_of(
        match.entries, [](const Measurement* each) { return !each || each->status == Status::skipped; });
    bool first = true;
    for (std::size_t run = 0; run < match.entries.size(); ++run) {
      const Measurement* each = match.entries[run];
      if (!each) continue;
      const QString title = Words::tr("%1 (%2)").arg(toQt(match.name), shown.tag(run));
      if (!is_timed(*each)) gaps.push_back({each, title});
      if (skippedByAll || ++count > mostTimesRows) continue;
      TimesRow row{.name = toQt(match.name),
                   .run = shown.tag(run),
                   .isGpu = each->processor == Processor::gpu,
                   .startsGroup = std::exchange(first, false),
                   .isError = is_fault(each->status),
                   .details = pointDetails(*each, title)};
      if (is_timed(*each)) addBar(row, *each, measure);
      if (row.isDoubtful) doubts << doubtsOf(*each);
      row.bound.clear();
      row.remark.clear();
      if (!row.hasBar()) {
        row.remark = statusOf(*each);
      } else if (const auto call = match.call(run, measure); call && run > 0) {
        row.remark = toQt(describe(*call));
        row.call = call->verdict;
      } else if (std::ranges::count(match.entries, nullptr) + 1 == std::ssize(match.entries)) {
        row.remark = Words::tr("no partner");
      } else if (run > 0) {
        row.remark = Words::tr("no baseline");
      }
      chart.rows.push_back(std::move(row));
    }
  }
  std::stable_partition(chart.rows.begin(), chart.rows.end(), std::not_fn(&TimesRow::isGpu));
  chart.cpuHeading = Words::tr("CPU");
  chart.gpuHeading = Words::tr("GPU: %1").arg(measureWords(measure, chart.rows));
  chart.notes = gapNotes(gaps);
  if (count > mostTimesRows) chart.notes.push_back(firstRowsNote(mostTimesRows, count));
  noteDoubts(doubts, chart.notes);
  return chart;
}

}  // namespace warpglass::gui
