#include "gui/charts/sweep_content.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "gui/charts/shown_runs.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/crossover.hpp"
#include "report/ranking.hpp"

namespace warpglass::gui {
namespace {

constexpr std::size_t mostLines = 42;

/// Values that grow by steps of very different lengths would crowd at one end of a linear axis.
bool suitsLogarithms(const std::vector<double>& numbers) {
  if (numbers.size() < 3 || numbers.front() <= 0) return false;
  return numbers.back() - numbers[numbers.size() - 2] >= 1.9 * (numbers[1] - numbers[0]);
}

std::vector<SweepContent::Tick> ticksOf(const Curves& curves) {
  const bool logarithmic = suitsLogarithms(curves.numbers);
  const auto place = [&](std::size_t index) {
    if (!curves.ordered()) return static_cast<double>(index);
    return logarithmic ? std::log(curves.numbers[index]) : curves.numbers[index];
  };
  const std::size_t count = curves.values.size();
  const double inset = curves.ordered() ? 0.025 : 0.5 / static_cast<double>(count);
  std::vector<SweepContent::Tick> ticks;
  for (std::size_t index = 0; index < count; ++index) {
    const double along = count > 1 ? (place(index) - place(0)) / (place(count - 1) - place(0)) : 0.5;
    ticks.push_back({inset + along * (1 - 2 * inset), toQt(curves.label(index))});
  }
  return ticks;
}

/// The figure's own sweep, with no measurements, over every value that any of the runs has.
Curves commonAxis(const ShownRuns& shown) {
  const Curves own(*shown.runs.back().results);
  Sweep all{own.parameter, own.values};
  std::set<Value> known(own.values.begin(), own.values.end());
  for (const NamedRun& run : shown.runs) {
    const Curves curves(*run.results);
    for (const Value& value : curves.values) {
      if (known.insert(value).second) all.values.push_back(value);
    }
  }
  Results empty;
  empty.start.request.sweeps = {all};
  return Curves(empty);
}

/// Gives a variant the same colour and marker in every run.
class Palette {
 public:
  explicit Palette(const Theme& theme) : theme_(theme) {}

  LineStyle of(const Curve& curve) {
    auto& known = numbers_[curve.processor];
    const std::size_t number = known.try_emplace(curve.name.text, known.size()).first->second;
    return curve.processor == Processor::cpu ? LineStyle::ofCpu(number, theme_)
                                             : LineStyle::ofGpu(number, theme_);
  }

 private:
  Theme theme_;
  std::map<Processor, std::map<std::string, std::size_t>> numbers_;
};

void addLines(SweepContent& content, const Curves& axis, const ShownRuns& shown, std::size_t run,
              Palette& palette, const Figure& figure) {
  const Results& results = *shown.runs[run].results;
  const Curves curves(results);
  const bool severalModes = curves.parameter != "memory" && has_several_modes(results);
  std::map<Value, double> places;
  for (std::size_t tick = 0; tick < axis.values.size(); ++tick)
    places.emplace(axis.values[tick], content.ticks.at(tick).x);
  std::vector<Gap> gaps;
  for (const Curve& curve : curves.lines) {
    SweepContent::Line line{toQt(curve.name), palette.of(curve)};
    if (shown.compares()) {
      line.name = Words::tr("%1 · %2").arg(line.name, shown.tag(run));
      line.style = line.style.inRun((run + 1) % shown.runs.size(), figure.theme);
    }
    if (std::ranges::any_of(curve.points, [](const Measurement* each) { return each && is_stale(*each); }))
      line.name += u'†';
    const Measurement* first = curve.first_timed();
    if (first && first->memory() == MemoryMode::resident && figure.metric == Metric::endToEnd && severalModes)
      line.name = Words::tr("%1 (no transfers)").arg(line.name);
    bool joined = false;
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
      const Measurement* point = curve.points[index];
      const bool follows = std::exchange(joined, false);
      if (!point) continue;
      const QString title = Words::tr("%1 at %2").arg(line.name, toQt(curves.setting(curves.label(index))));
      const Reading reading = is_timed(*point) ? readingOf(*point, measureOf(figure.metric)) : Reading{};
      if (reading.value <= 0) {
        gaps.push_back({point, title});
        continue;
      }
      if (!follows) line.runs.emplace_back();
      // A line beyond the limit is only counted.
      if (content.lines.size() < mostLines)
        line.runs.back().push_back({places.at(curves.values[index]), reading, title, *point});
      joined = true;
    }
    if (!line.runs.empty()) content.lines.push_back(std::move(line));
  }

  auto& notes = content.captions.notes;
  const Machine& machine = results.start.machine;
  const auto lacksGpu = [](const Gap& gap) { return gap.measurement->processor == Processor::gpu; };
  const bool noGpu = !machine.gpu && machine.no_gpu && std::erase_if(gaps, lacksGpu) > 0;
  for (const Note& note : gapNotes(gaps)) notes.push_back(note);
  if (noGpu)
    notes.push_back({Words::tr("The GPU's lines are missing. %1").arg(toQt(*machine.no_gpu)), false, true});
}

void limitLines(SweepContent& content) {
  if (content.lines.size() > mostLines) {
    content.captions.notes.push_back({Words::tr("These are the first %1 lines of %2. The table has them all.")
                                          .arg(mostLines)
                                          .arg(content.lines.size()),
                                      false, true});
    content.lines.resize(mostLines);
  }
}

bool onlyCopies(const Results& results) {
  return std::ranges::any_of(results.measurements, &Measurement::only_copies);
}

void addMarks(SweepContent& content, const Curves& curves, const Figure& figure) {
  const auto mark = [&](const Duel& duel, const QString& label, bool isShown) {
    if (duel.outcome != Duel::Outcome::overtakes) return;
    const SweepContent::Tick& tick = content.ticks[duel.rounds[duel.turn].index];
    content.marks.push_back({tick.x, label.arg(tick.label), isShown});
  };
  const Measure measure = measureOf(figure.metric);
  const auto crossovers = find_crossovers(curves, measure);
  for (const Crossover& each : crossovers) {
    if (&each == &crossovers.front()) {
      mark(each.duel,
           each.with_transfers ? Words::tr("GPU ahead from %1, with transfers")
                               : Words::tr("GPU ahead from %1, without transfers"),
           true);
    } else {
      // The lines show another time, and do not cross here, so the label says which time it means.
      mark(each.duel,
           each.with_transfers ? Words::tr("End to end, GPU ahead from %1")
                               : Words::tr("By kernel time alone, GPU ahead from %1"),
           false);
    }
  }
  mark(copies_against_zero_copy(curves, measure), Words::tr("Fastest copy ahead of zero-copy from %1"), true);
  if (onlyCopies(figure.results)) return;  // the bus limits them, whatever fits a cache
  const Machine& machine = figure.results.start.machine;
  const bool onGpu = machine.gpu && !team_of(curves, Processor::gpu).empty();
  const Count cache = onGpu ? machine.gpu->l2_bytes : machine.cpu.cache_bytes;
  if (const auto edge = find_cache_edge(curves, onGpu ? Processor::gpu : Processor::cpu, cache)) {
    const QString label =
        onGpu ? Words::tr("Arrays outgrow L2, %1") : Words::tr("Arrays outgrow the CPU's cache, %1");
    content.marks.push_back(
        {std::lerp(content.ticks[edge->before].x, content.ticks[edge->after].x, edge->fraction),
         label.arg(toQt(format_bytes(static_cast<double>(cache))))});
  }
  std::stable_sort(content.marks.begin(), content.marks.end(),
                   [](const auto& one, const auto& other) { return one.x < other.x; });
}

Axis axisOf(const SweepContent& content) {
  double least = std::numeric_limits<double>::max();
  double most = content.peak;
  for (const auto& line : content.lines) {
    for (const auto& run : line.runs) {
      for (const auto& point : run) {
        least = std::min({least, point.reading.value, point.reading.low});
        most = std::max({most, point.reading.value, point.reading.high});
      }
    }
  }
  if (content.lines.empty()) return Axis::linear(1);
  return most > 50 * least ? Axis::logarithmicBetween(least / 1.5, most * 1.5) : Axis::linear(most * 1.06);
}

}  // namespace

SweepContent::SweepContent(const Figure& figure) {
  const ShownRuns shown(figure);
  captions = captionsOf(shown.headline(measureOf(figure.metric)));
  const Curves curves = shown.compares() ? commonAxis(shown) : Curves(figure.results);
  const Start& start = figure.results.start;
  categories = !curves.ordered();
  ticks = ticksOf(curves);
  Palette palette(figure.theme);
  for (std::size_t run = shown.runs.size(); run-- > 0;) addLines(*this, curves, shown, run, palette, figure);
  limitLines(*this);
  // A crossover or a cache belongs to one run, and among several would be taken for all.
  if (!shown.compares()) addMarks(*this, curves, figure);

  const bool onGpu = std::ranges::any_of(lines, [](const Line& line) {
    return line.runs.front().front().measurement.processor == Processor::gpu;
  });
  yTitle = Words::tr("End-to-end time (lower is better)");
  if (figure.metric == Metric::kernel) yTitle = Words::tr("Kernel time (lower is better)");
  if (figure.metric == Metric::bandwidth) {
    yTitle = Words::tr("Bytes read and written per second of computing (higher is better)");
    if (figure.presenting) yTitle = Words::tr("Bandwidth (higher is better)");
    quantity = Quantity::bytesPerSecond;
    if (onGpu && !onlyCopies(figure.results)) peak = shown.commonPeak();
  }
  if (onlyCopies(figure.results)) {
    yTitle = figure.metric == Metric::bandwidth ? Words::tr("Bytes copied per second (higher is better)")
                                                : Words::tr("Time to copy, with no kernel (lower is better)");
  }
  axis = axisOf(*this);
  if (axis.isLogarithmic() && !Reveal{figure.revealed}.hides(0))
    yTitle = Words::tr("%1, on a logarithmic axis").arg(yTitle);
  if (!figure.presenting) yTitle = Words::tr("%1. Bands hold the middle half of the samples.").arg(yTitle);

  xTitle = phrase(curves.parameter);
  if (curves.parameter == "size" && !start.unit.empty())
    xTitle = Words::tr("size, in %1").arg(phrase(start.unit));
  if (suitsLogarithms(curves.numbers)) xTitle = Words::tr("%1, on a logarithmic axis").arg(xTitle);
}

}  // namespace warpglass::gui
