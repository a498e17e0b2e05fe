#include "gui/charts/traced.hpp"

#include <algorithm>

#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/differences.hpp"

namespace warpglass::gui {
namespace {

/// A kernel that goes wrong on every line would otherwise leave no room for its picture.
constexpr std::size_t mostFindings = 2;

QString spell(const std::string& kernel, const Launch& launch) {
  return Words::tr("%1: grid %2, block %3")
      .arg(toQt(kernel), toQt(format_value(launch.grid)), toQt(format_value(launch.block)));
}

QString sizeOf(const Value& size, const Traced& traced) {
  return toQt(say("footer-size", "{size} {unit}", {{"size", format_value(size)}, {"unit", traced.unit}}));
}

/// Of this very kernel and launch. Among several memory modes, the one in which the kernel is fastest.
const Measurement* measurementOf(const auto& traced, const Results& results) {
  const Measurement* best = nullptr;
  for (const Measurement& each : results.measurements) {
    if (each.variant != traced.variant || each.is_predicted() || !each.seconds || !each.seconds->kernel)
      continue;
    if (each.launch != traced.launch || !each.kernel || each.kernel->hash != traced.hash) continue;
    if (best == nullptr || each.seconds->kernel->median < best->seconds->kernel->median) best = &each;
  }
  return best;
}

QString measuredTimes(const Figure& figure) {
  const Traced& traced = *figure.traced;
  const Start& start = figure.results.start;
  QStringList times;
  QString untimed;
  for (const explain::TracedWarp& tracedWarp : traced.tracedWarps) {
    const Measurement* found =
        measuredAt(figure.results, traced) ? measurementOf(tracedWarp, figure.results) : nullptr;
    if (found == nullptr && traced.request.edit && tracedWarp.variant == "edited")
      untimed = Words::tr("The edit was not timed.");
    if (found == nullptr) continue;
    QString time =
        Words::tr("%1 for “%2”")
            .arg(toQt(format_seconds(found->seconds->kernel->median)), toQt(label_words(tracedWarp.label)));
    const auto memory = found->params.find("memory");
    const auto asked = traced.request.params.find("memory");
    if (memory != found->params.end() && asked != traced.request.params.end() && *memory != *asked)
      time = Words::tr("%1 (%2)").arg(time, phrase(format_value(memory->second)));
    times << time;
  }
  if (times.isEmpty()) {
    return figure.running ? Words::tr("Measuring the kernel times…")
                          : Words::tr("These settings were not measured. Why has their predicted times.");
  }
  const QString card = toQt(card_of(start.machine));
  QString origin = Words::tr("recorded on %1").arg(card);
  if (start.origin == Origin::live) origin = Words::tr("measured live on %1").arg(card);
  if (start.origin == Origin::recorded)
    origin = Words::tr("recorded on %1 on %2").arg(card, toQt(day_of(start)));
  const QString both = times.size() > 1 ? Words::tr("%1 against %2").arg(times[0], times[1]) : times[0];
  return joinSentences({Words::tr("Kernel time, %1: %2.").arg(origin, both), untimed});
}

}  // namespace

std::size_t Traced::tellingStep() const {
  if (view == View::multiprocessors) return std::max<std::size_t>(stops.size(), 1) - 1;
  return explain::telling_moment(tracedWarps, moments, predictions);
}

std::vector<const Measurement*> measurementsBeside(const Figure& figure) {
  const Traced& traced = *figure.traced;
  const auto& gpu = figure.results.start.machine.gpu;
  const bool matches = measuredAt(figure.results, traced) && gpu && gpu->name == traced.card.name;
  std::vector<const Measurement*> found;
  for (const explain::PredictedKernel& kernel : traced.predictions)
    found.push_back(matches ? measurementOf(kernel, figure.results) : nullptr);
  return found;
}

bool Traced::goesOn() const {
  return std::ranges::any_of(tracedWarps,
                             [](const explain::TracedWarp& tracedWarp) { return tracedWarp.trace.more; });
}

bool measuredAt(const Results& results, const Traced& traced) {
  const Request& run = results.start.request;
  return run.experiment == traced.request.experiment && run.params == traced.request.params &&
         run.seed == traced.request.seed && run.sweeps.empty();
}

std::vector<QStringList> tracedFooter(const Traced& traced) {
  if (traced.empty()) return {};
  QStringList settings{phrase(traced.title)};
  for (const auto& [name, value] : traced.request.params) {
    // The launches follow, the memory mode changes no address, and a cut-down map says its own size.
    if (name == "block" || name == "grid" || name == "memory" || name == "cache" || traced.cutDown) continue;
    if (name == "size") {
      settings.insert(1, sizeOf(value, traced));
    } else {
      settings << toQt(
          say("footer-setting", "{name} {value}", {{"name", name}, {"value", format_value(value)}}));
    }
  }
  for (const explain::TracedWarp& tracedWarp : traced.tracedWarps)
    settings << spell(tracedWarp.kernel, tracedWarp.launch);
  for (const explain::CoverageMap& map : traced.maps) settings << spell(map.variant.kernel, map.launch);
  for (const explain::Sharing& each : traced.sharings) settings << spell(each.kernel, each.launch);
  for (const explain::PredictedKernel& each : traced.predictions) settings << spell(each.kernel, each.launch);
  settings.removeDuplicates();  // an edit has its original's name
  if (isModelled(traced.view)) {
    Count blocks = 0;
    for (const explain::PredictedKernel& each : traced.predictions) blocks += each.analysis.traced_blocks;
    return {QStringList{
                Words::tr("Predicted from a profile of %1").arg(toQt(day_of({.date = traced.calibrated}))),
                Words::tr("blocks traced: %1").arg(toQt(format_count(blocks)))} +
            settings};
  }
  QStringList origin{Words::tr("Traced on the CPU from the compiled kernel")};
  if (!traced.tracedWarps.empty()) origin << Words::tr("traced counts are not slow-down factors");
  return {origin + settings};
}

QStringList tracedBrief(const Traced& traced) {
  QStringList phrases{isModelled(traced.view) ? toQt(traced.card.short_name())
                                              : Words::tr("on the CPU, from the compiled kernel")};
  if (traced.cutDown) return phrases << Words::tr("at a smaller size");
  const auto size = traced.request.params.find("size");
  if (size != traced.request.params.end()) phrases << sizeOf(size->second, traced);
  for (const auto& [name, value] : traced.changedSettings) {
    if (name != "size" && name != "memory" && name != "cache")
      phrases << toQt(setting_words(name, format_value(value)));
  }
  if (!traced.tracedWarps.empty()) {
    const explain::WarpTrace& first = traced.tracedWarps.front().trace;
    phrases << Words::tr("warp %2 of block %1").arg(toQt(format_count(first.block))).arg(first.warp);
  }
  return phrases;
}

std::vector<Note> tracedNotes(const Figure& figure) {
  const Traced& traced = *figure.traced;
  std::vector<Note> notes;
  for (const Message& refusal : traced.refusals) notes.push_back({toQt(refusal), true});
  for (const explain::TracedWarp& tracedWarp : traced.tracedWarps) {
    const auto& findings = tracedWarp.trace.findings;
    for (std::size_t i = 0; i < std::min(findings.size(), mostFindings); ++i) {
      notes.push_back({Words::tr("“%1”, line %2: %3")
                           .arg(toQt(label_words(tracedWarp.label)), QString::number(findings[i].line),
                                toQt(findings[i].message)),
                       true});
    }
    if (findings.size() > mostFindings)
      notes.back().text =
          joinSentences({notes.back().text, Words::tr("There are %1 findings in all.").arg(findings.size())});
  }
  // One warp's steps may differ in many ways, of which few matter to the time.
  if (traced.tracedWarps.size() == 2 && traced.predictions.size() == 2) {
    if (const auto cause = explain::contrast(traced.predictions).cause)
      notes.push_back({Words::tr("What matters, by the timing model: %1.").arg(toQt(cause->sentence))});
  }
  // A user's own kernel belongs to no experiment, and its window says how it was timed.
  if (!traced.tracedWarps.empty() && !traced.request.experiment.empty())
    notes.push_back({measuredTimes(figure)});
  return notes;
}

}  // namespace warpglass::gui
