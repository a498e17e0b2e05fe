#include "gui/charts/roofline_content.hpp"

#include <algorithm>
#include <map>

#include "gui/charts/point_details.hpp"
#include "gui/charts/shown_runs.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/ranking.hpp"

namespace warpglass::gui {
namespace {

/// Each has a row that names it.
constexpr std::size_t mostDots = 400;

QStringList detailsOf(const Roofline& chart, const Roofline::Marker& point, const QString& name) {
  QStringList lines = pointDetails(*point.measurement, name);
  if (point.roof) {
    lines.insert(
        1, Words::tr("%1 of its roof: %2").arg(toQt(format_percent(point.share)), toQt(point.roof->label())));
  }
  if (chart.has_arithmetic) {
    lines.insert(1, Words::tr("%1, at %2 operations a byte")
                        .arg(toQt(chart.format(point.rate)), toQt(format_number(point.intensity))));
  }
  return lines;
}

/// Whether the roofs drawn for `own` would mislead about `other`. One card's differ a little from run to run.
bool hasOtherRoofs(const Roofline& other, const Roofline& own) {
  return std::ranges::any_of(other.roofs, [&](const Roof& roof) {
    const Roof* drawn = own.find(roof.kind);
    return drawn == nullptr || roof.rate > 1.05 * drawn->rate || drawn->rate > 1.05 * roof.rate;
  });
}

}  // namespace

RooflineContent::RooflineContent(const Figure& figure) : theme(figure.theme), presenting(figure.presenting) {
  const Measure measure = figure.metric == Metric::endToEnd ? Measure::end_to_end : Measure::kernel;
  const auto bytes = figure.leastBytes ? Roofline::Bytes::least : Roofline::Bytes::requested;
  const Roofline own(figure.results, measure, bytes);
  const ShownRuns shown(figure);
  captions = captionsOf(own.headline);
  if (figure.running && std::ranges::none_of(own.points, &Roofline::Marker::share) &&
      figure.results.start.machine.gpu)
    captions = {Words::tr("Measuring…"), {}, {}, {}};
  hasArithmetic = own.has_arithmetic;
  time = measure == Measure::end_to_end ? Words::tr("end to end") : Words::tr("by kernel time");
  if (std::ranges::all_of(own.points,
                          [](const Roofline::Marker& point) { return point.measurement->only_copies(); }))
    time = Words::tr("by the time of the copies");
  roofs = own.roofs;
  byRequests = std::ranges::any_of(own.points, &Roofline::Marker::by_requests);
  ridge = own.ridge();

  std::map<Processor, std::map<std::string, std::size_t>> variants;  // so that each keeps its marker
  std::vector<Gap> gaps;
  bool otherRoofs = false;
  bool hasUntraced = false;
  std::size_t count = 0;
  for (std::size_t run = shown.runs.size(); run-- > 0;) {
    const Results& results = *shown.runs[run].results;
    const Roofline chart(results, measure, bytes);
    const auto named = [&](const Message& name) {
      return shown.compares() ? Words::tr("%1 (%2)").arg(toQt(name), shown.tag(run)) : toQt(name);
    };
    const bool severalModes = has_several_modes(results);
    for (const Measurement& each : results.measurements) {
      if (!is_timed(each)) gaps.push_back({&each, named(each.title(severalModes))});
    }
    if (!chart.points.empty() && chart.has_arithmetic != hasArithmetic) {
      captions.notes.push_back(
          {Words::tr("“%1” is left out: its work is not counted in the same unit.").arg(shown.title(run))});
      continue;
    }
    otherRoofs = otherRoofs || hasOtherRoofs(chart, own);
    // The points come fastest first. Neither their markers nor the order of their reveals may tell that.
    std::vector<Roofline::Marker> points = chart.points;
    std::ranges::sort(points, {}, &Roofline::Marker::measurement);
    for (const Roofline::Marker& point : points) {
      auto& known = variants[point.measurement->processor];
      known.try_emplace(point.measurement->variant, known.size());
    }
    for (const Roofline::Marker& point : figure.revealed ? points : chart.points) {
      if (++count > mostDots) continue;
      const Measurement& each = *point.measurement;
      const std::size_t index = variants[each.processor].at(each.variant);
      LineStyle style = LineStyle::ofCpu(index, theme);
      if (each.processor == Processor::gpu)
        style = LineStyle::ofGpu(index, theme).inRun(shown.runs.size() - 1 - run, theme);
      QString value = toQt(chart.format(point.rate)) + (is_stale(each) ? "†" : "");
      if (each.is_predicted()) {
        value = approximately(value);
        style.fill = theme.surface;
      }
      hasUntraced = hasUntraced || !point.by_requests;
      dots.push_back({named(point.name), value, point.intensity, point.rate, style,
                      detailsOf(chart, point, named(point.name)),
                      Reveal{figure.revealed}.hides(dots.size())});
      hiding = dots.back().hidden;
    }
  }
  if (shown.compares() && !roofs.empty()) {
    const QString words =
        otherRoofs
            ? Words::tr("The headline and the roofs are for “%1”. The other runs have roofs of their own.")
            : Words::tr("The headline is for “%1”.");
    captions.notes.push_back({words.arg(shown.title(shown.runs.size() - 1)), false, otherRoofs});
  }
  if (byRequests && hasUntraced)
    captions.notes.push_back(
        {Words::tr("What cannot be traced is placed by the least bytes that the work needs."), false, true});
  if (count > mostDots) captions.notes.push_back(firstRowsNote(mostDots, count));
  for (const Note& note : gapNotes(gaps)) captions.notes.push_back(note);
}

QColor RooflineContent::colorOf(const Roof& roof) const {
  if (roof.kind < Roof::Kind::dram) return theme.accent;
  return roof.kind == Roof::Kind::l2 || roof.kind == Roof::Kind::l1 ? theme.muted : theme.text;
}

Qt::PenStyle RooflineContent::dashOf(const Roof& roof) const {
  if (roof.kind == Roof::Kind::l1) return Qt::DotLine;
  return roof.kind == Roof::Kind::l2 || roof.kind == Roof::Kind::bus_both_ways ? Qt::DashLine : Qt::SolidLine;
}

}  // namespace warpglass::gui
