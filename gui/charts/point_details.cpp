#include "gui/charts/point_details.hpp"

#include <algorithm>
#include <map>

#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/flop_rate.hpp"

namespace warpglass::gui {
namespace {

constexpr std::size_t mostNotes = 3;

Note noteOf(const std::vector<const Gap*>& alike) {
  const Measurement& first = *alike.front()->measurement;
  const bool isError = is_fault(first.status);
  if (alike.size() == 1)
    return {Words::tr("%1: %2. %3").arg(statusOf(first), alike.front()->name, reasonOf(first)), isError};
  return {Words::tr("%1: %2, and %3 more. %4")
              .arg(statusOf(first), alike.front()->name, QString::number(alike.size() - 1), reasonOf(first)),
          isError};
}

QStringList figuresOf(const Measurement& measurement) {
  QStringList lines;
  const auto addTime = [&](const QString& label, const std::optional<Stats>& stats) {
    if (!stats || stats->q3 == 0) return;
    lines << (stats->is_predicted ? Words::tr("%1: ≈ %2 (predicted range %3 to %4)")
                                  : Words::tr("%1: %2 (quartiles %3 to %4)"))
                 .arg(label, toQt(format_seconds(stats->median)), toQt(format_seconds(stats->q1)),
                      toQt(format_seconds(stats->q3)));
  };
  const Seconds& seconds = *measurement.seconds;
  addTime(Words::tr("End to end"), seconds.total);
  addTime(Words::tr("Upload"), seconds.upload);
  addTime(Words::tr("Kernel"), seconds.kernel);
  addTime(Words::tr("Download"), seconds.download);
  addTime(Words::tr("Set-up, once"), seconds.setup);
  lines << Words::tr("Bandwidth: %1").arg(toQt(format_rate(measurement.bytes_per_second())));
  if (measurement.flops > 0) lines << Words::tr("Arithmetic: %1").arg(toQt(flop_rate_text(measurement)));
  if (measurement.is_predicted()) return lines << Words::tr("Predicted by the timing model, not measured");
  return lines << Words::tr("Samples: %1").arg(seconds.total.samples);
}

}  // namespace

QString reasonOf(const Measurement& measurement) {
  return measurement.reason ? toQt(*measurement.reason) : Words::tr("It has no usable figure.");
}

QString statusOf(const Measurement& measurement) {
  if (measurement.reason && measurement.reason->code == "not-timed") return Words::tr("Not timed");
  if (measurement.status == Status::wrong) return Words::tr("Wrong result");
  if (measurement.status == Status::failed) return Words::tr("Failed");
  return measurement.status == Status::skipped ? Words::tr("Skipped") : Words::tr("Not shown");
}

QString approximately(const QString& figure) {
  return QStringLiteral("≈\u00a0") + figure;
}

Reading readingOf(const Measurement& measurement, Measure measure) {
  const Stats& stats = seconds_of(measurement, measure);
  if (measure != Measure::bandwidth) return {stats.median, stats.q1, stats.q3};
  const auto bytes = static_cast<double>(measurement.bytes);
  return {bytes / stats.median, bytes / stats.q3, bytes / stats.q1};
}

Captions captionsOf(const Headline& headline) {
  QStringList sentences;
  for (const Message& each : headline.details) {
    if (each.code != "different-origins") sentences << toQt(each);  // a Sheet's banner says that
  }
  return {toQt(headline.title), sentences, {}, {}};
}

QStringList pointDetails(const Measurement& measurement, const QString& title) {
  QStringList lines{title};
  lines << (is_timed(measurement) ? figuresOf(measurement)
                                  : QStringList{statusOf(measurement), reasonOf(measurement)});
  if (const auto& launch = measurement.launch) {
    lines << Words::tr("Launch: grid %1, block %2")
                 .arg(toQt(format_value(launch->grid)), toQt(format_value(launch->block)));
  }
  if (measurement.verdict) lines << toQt(*measurement.verdict);
  if (measurement.kernel_verdict && measurement.kernel_verdict != measurement.verdict)
    lines << Words::tr("Kernel alone: %1").arg(toQt(*measurement.kernel_verdict));
  for (const Message& note : measurement.notes) lines << toQt(note);
  return lines;
}

std::vector<Note> gapNotes(const std::vector<Gap>& gaps) {
  std::map<std::pair<Status, std::string>, std::vector<const Gap*>> kinds;
  for (const Gap& gap : gaps) {
    const Measurement& each = *gap.measurement;
    kinds[{each.status, each.reason ? each.reason->code : ""}].push_back(&gap);
  }
  std::vector<Note> notes;
  for (const auto& kind : kinds) notes.push_back(noteOf(kind.second));
  std::stable_partition(notes.begin(), notes.end(), [](const Note& note) { return note.isError; });
  if (notes.size() > mostNotes + 1) {
    const std::size_t rest = notes.size() - mostNotes;
    notes.resize(mostNotes);
    notes.push_back({Words::tr("The table gives %1 more reasons for gaps.").arg(rest)});
  }
  return notes;
}

Note firstRowsNote(std::size_t shown, std::size_t all) {
  return {Words::tr("These are the first %1 measurements of %2. The table has them all.").arg(shown).arg(all),
          false, true};
}

}  // namespace warpglass::gui
