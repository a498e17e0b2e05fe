#include "gui/lessons/figures.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gui/charts/point_details.hpp"
#include "gui/charts/traced.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/flop_rate.hpp"
#include "report/ranking.hpp"
#include "simulator/counters/cost.hpp"

namespace warpglass::gui {
namespace {

const Measurement* timedEntrant(const Entrant& entrant, const Figure& figure) {
  for (const Measurement& each : figure.results.measurements) {
    if (entrant.matches(each)) return is_timed(each) ? &each : nullptr;
  }
  return nullptr;
}

std::optional<Comparison> comparisonOf(const Piece& piece, const Figure& figure) {
  const Measurement* subject = timedEntrant(piece.entrants.at(0), figure);
  const Measurement* baseline = timedEntrant(piece.entrants.at(1), figure);
  if (subject == nullptr || baseline == nullptr) return std::nullopt;
  const Measure measure = piece.measure.value_or(static_cast<Measure>(figure.metric));
  return compare(seconds_of(*subject, measure), seconds_of(*baseline, measure));
}

QString versus(const Piece& piece, const Figure& figure) {
  const auto result = comparisonOf(piece, figure);
  if (!result) return {};
  if (result->verdict == Verdict::same) return Words::tr("about as fast");
  const bool isPredicted = std::ranges::any_of(
      piece.entrants, [&](const Entrant& each) { return timedEntrant(each, figure)->is_predicted(); });
  const QString ratio = toQt(format_ratio(result->ratio));
  return (result->verdict == Verdict::faster ? Words::tr("%1 faster") : Words::tr("%1 slower"))
      .arg(isPredicted ? approximately(ratio) : ratio);
}

QString fastest(const Piece&, const Figure& figure) {
  const Ranking ranking(figure.results, static_cast<Measure>(figure.metric));
  Entrants all = ranking.cpu;
  all.insert(all.end(), ranking.gpu.begin(), ranking.gpu.end());
  return all.empty() ? QString() : toQt(ranking.name(*ranking.fastest(all)));
}

QString setting(const Piece& piece, const Figure& figure) {
  const Params& params = (figure.traced ? figure.traced->request : figure.results.start.request).params;
  const auto found = params.find(piece.parameter);
  return found == params.end() ? QString() : phrase(format_value(found->second));
}

QString marked(const std::string& value, const Measurement& source) {
  return source.is_predicted() && !value.empty() ? approximately(toQt(value)) : toQt(value);
}

FigureKind ofMeasurement(const char* id, std::string (*value)(const Measurement&, const Machine&)) {
  return {id, FigureKind::Takes::measurement, [value](const Piece& piece, const Figure& figure) {
            const Measurement* found = timedEntrant(piece.entrants.at(0), figure);
            return found == nullptr ? QString() : marked(value(*found, figure.results.start.machine), *found);
          }};
}

FigureKind ofPart(const char* id, std::optional<Stats> Seconds::*part) {
  return {id, FigureKind::Takes::measurement, [part](const Piece& piece, const Figure& figure) {
            const Measurement* found = timedEntrant(piece.entrants.at(0), figure);
            const std::optional<Stats> stats = found == nullptr ? std::nullopt : found->seconds.value().*part;
            return stats ? marked(format_seconds(stats->median), *found) : QString();
          }};
}

FigureKind ofGpu(const char* id, std::string (*value)(const GpuInfo&)) {
  return {id, FigureKind::Takes::nothing, [value](const Piece&, const Figure& figure) {
            const auto& gpu = figure.results.start.machine.gpu;
            return gpu ? toQt(value(*gpu)) : QString();
          }};
}

FigureKind ofStep(const char* id, std::string (*value)(const explain::WarpStep&)) {
  return {id, FigureKind::Takes::tracedWarp, [value](const Piece& piece, const Figure& figure) {
            if (!figure.traced || figure.step >= figure.traced->moments.size()) return QString();
            const auto& tracedWarps = figure.traced->tracedWarps;
            for (std::size_t i = 0; i < tracedWarps.size(); ++i) {
              const explain::WarpStep* step =
                  explain::step_at(tracedWarps[i], figure.traced->moments[figure.step][i]);
              if (step != nullptr && tracedWarps[i].variant == piece.entrants.at(0).variant)
                return toQt(value(*step));
            }
            return QString();
          }};
}

std::string shareOrNothing(double part, double whole) {
  return part > 0 && whole > 0 ? format_percent(part / whole) : "";
}

std::string countOrNothing(Count count) {
  return count > 0 ? format_count(count) : "";
}

}  // namespace

const std::vector<FigureKind>& figureKinds() {
  using Timed = const Measurement&;
  using Host = const Machine&;
  using Stepped = const explain::WarpStep&;
  static const std::vector<FigureKind> kinds{
      ofMeasurement("time", [](Timed it, Host) { return format_seconds(it.seconds.value().total.median); }),
      ofPart("kernel", &Seconds::kernel),
      ofPart("upload", &Seconds::upload),
      ofPart("download", &Seconds::download),
      ofPart("setup", &Seconds::setup),
      ofMeasurement("rate", [](Timed it, Host) { return format_rate(it.bytes_per_second()); }),
      ofMeasurement("flops", [](Timed it, Host) { return it.flops > 0 ? flop_rate_text(it) : ""; }),
      ofMeasurement("bytes", [](Timed it, Host) { return format_bytes(static_cast<double>(it.bytes)); }),
      ofMeasurement(
          "threads",
          [](Timed it, Host) { return countOrNothing(it.launch ? it.launch->threads() : it.cpu_threads); }),
      ofMeasurement("kernel-share",
                    [](Timed it, Host) {
                      return shareOrNothing(it.compute_seconds().median, it.seconds.value().total.median);
                    }),
      ofMeasurement("peak-share",
                    [](Timed it, Host host) {
                      return shareOrNothing(it.bytes_per_second(),
                                            host.gpu ? host.gpu->peak_bytes_per_second : 0);
                    }),
      ofMeasurement("error",
                    [](Timed it, Host) {
                      const auto error = it.figures.find("error_l2_relative");
                      return error == it.figures.end() ? "" : fmt::format("{:.2g}%", 100 * error->second);
                    }),
      {"versus", FigureKind::Takes::pair, versus},
      {"fastest", FigureKind::Takes::nothing, fastest},
      {"setting", FigureKind::Takes::parameter, setting},
      ofGpu("gpu", [](const GpuInfo& gpu) { return gpu.short_name(); }),
      ofGpu("peak", [](const GpuInfo& gpu) { return format_rate(gpu.peak_bytes_per_second); }),
      ofGpu("l2", [](const GpuInfo& gpu) { return format_bytes(static_cast<double>(gpu.l2_bytes)); }),
      ofGpu("multiprocessors", [](const GpuInfo& gpu) { return countOrNothing(gpu.multiprocessors); }),
      {"headline", FigureKind::Takes::nothing,
       [](const Piece&, const Figure& figure) {
         const bool hasData = figure.traced ? !figure.traced->empty() : !figure.results.measurements.empty();
         return hasData ? makePlot(figure)->captions().headline : QString();
       }},
      ofStep("sectors", [](Stepped it) { return countOrNothing(it.sectors); }),
      ofStep("used",
             [](Stepped it) {
               return shareOrNothing(it.useful_bytes, 1.0 * it.sectors * simulator::sector_bytes);
             }),
      ofStep("passes", [](Stepped it) { return countOrNothing(it.wavefronts); }),
      ofStep("lanes", [](Stepped it) { return countOrNothing(std::popcount(it.active)); })};
  return kinds;
}

FilledProse fill(const Prose& prose, const Figure& figure) {
  FilledProse filled;
  bool holds = true;
  bool otherwise = false;  // neither holds where the condition could not be answered
  for (const Piece& piece : prose) {
    if (piece.kind == Piece::Kind::when) {
      const auto result = comparisonOf(piece, figure);
      const Verdict asked =
          piece.text == "same" ? Verdict::same : (piece.text == "faster" ? Verdict::faster : Verdict::slower);
      holds = result && result->verdict == asked;
      otherwise = result && !holds;
      filled.unfilled += result ? 0 : 1;
    } else if (piece.kind == Piece::Kind::otherwise) {
      std::swap(holds, otherwise);
    } else if (piece.kind == Piece::Kind::end) {
      holds = true;
    } else if (holds && piece.kind == Piece::Kind::html) {
      filled.text.html += toQt(piece.text);
    } else if (holds && piece.kind == Piece::Kind::picture) {
      filled.text.addPicture(piece.picture);
    } else if (holds) {
      const QString value =
          std::ranges::find(figureKinds(), piece.text, &FigureKind::id)->value(piece, figure);
      filled.unfilled += value.isEmpty() ? 1 : 0;
      filled.text.addWords(value.isEmpty() ? Words::tr("[not measured]") : value);
    }
  }
  return filled;
}

}  // namespace warpglass::gui
