// Measures how opening, comparing and drawing grow with the size of the results. The large results are copies
// of recorded ones, made only to be worked on: no time in them is shown.
#include <QApplication>
#include <QRegularExpression>
#include <cstdio>
#include <ctime>
#include <functional>
#include <iostream>

#include "gui/export/chart_export.hpp"
#include "gui/views/table_page.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "model/sweep.hpp"
#include "report/comparison_report.hpp"
#include "report/differences.hpp"
#include "report/timeline.hpp"

namespace warpglass::gui {
namespace {

/// The process's CPU time, which other work on the machine disturbs less than the clock. Short work is
/// repeated.
double cpuSeconds(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  const auto spent = [start] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
  int rounds = 0;
  for (; spent() < 0.2; ++rounds) work();
  return spent() / rounds;
}

bool isWanted(const QRegularExpression& only, const std::string& name) {
  return only.match(QString::fromStdString(name)).hasMatch();
}

template <class Input, class Work>
void race(const QRegularExpression& only, const std::string& name, const std::pair<Input, Input>& inputs,
          const Work& work) {
  if (!isWanted(only, name)) return;
  const double small = cpuSeconds([&] { work(inputs.first); });
  const double large = cpuSeconds([&] { work(inputs.second); });
  std::printf("%-28s %9.3f %9.3f %7.1f\n", name.c_str(), small, large, large / small);
  std::fflush(stdout);
}

void show(const Results& results) {
  headline(results, Measure::end_to_end);
  to_text(summary_table(results));
}

void compareWithItself(const Results& results) {
  const Lineup runs = with_names({{&results, {}}, {&results, {}}});
  comparison_headline(runs, Measure::end_to_end);
  to_text(comparison_table(runs));
}

void fillTable(const Results& results) {
  TablePage page;
  page.present({.results = std::make_shared<Results>(results)});
}

void raceRun(const QRegularExpression& only, const std::string& name, const std::pair<Results, Results>& runs,
             View view) {
  if (isWanted(only, name + ", open"))
    race(only, name + ", open", std::pair(write_results(runs.first), write_results(runs.second)),
         read_results);
  race(only, name + ", show", runs, show);
  race(only, name + ", compare", runs, compareWithItself);
  race(only, name + ", table", runs, fillTable);
  race(only, name + ", chart", runs, [view](const Results& run) { renderImage({run, view}, {1920, 1080}); });
  if (view != View::times && view != View::sweep) return;
  race(only, name + ", chart of two", runs, [view](const Results& run) {
    renderImage({.results = run, .view = view, .overlays = {{run}}}, {1920, 1080});
  });
}

/// `count` measurements: the run's own again and again, as so many sizes, or else as so many variants.
Results widened(const Results& run, Count count, bool bySize) {
  Results wide{.start = run.start, .finish = run.finish};
  Sweep sizes{"size"};
  for (Count index = 0; index < count; ++index) {
    const Count copy = index / std::ssize(run.measurements);
    Measurement& each =
        wide.measurements.emplace_back(run.measurements[index % std::ssize(run.measurements)]);
    each.spans.clear();
    if (bySize) {
      each.params["size"] = Size{copy + 1};
      if (copy == std::ssize(sizes.values)) sizes.values.emplace_back(Size{copy + 1});
    } else {
      each.variant += std::to_string(copy);
      if (!each.builds_on.empty()) each.builds_on += std::to_string(copy);
    }
  }
  if (bySize) wide.start.request.sweeps = {sizes};
  return wide;
}

Results mapOf(Results run, Count blocks, Count grids) {
  Measurement each = run.measurements.back();
  each.spans.clear();
  run.measurements.clear();
  run.start.request.variants = {each.variant};
  run.start.request.sweeps = {{"block"}, {"grid"}};
  for (Count block = 1; block <= blocks; ++block)
    run.start.request.sweeps[0].values.emplace_back(Dim3{block});
  for (Count grid = 1; grid <= grids; ++grid) run.start.request.sweeps[1].values.emplace_back(Dim3{grid});
  for (Count cell = 0; cell < blocks * grids; ++cell) {
    each.params["block"] = Dim3{1 + cell / grids};
    each.params["grid"] = Dim3{1 + cell % grids};
    run.measurements.push_back(each);
  }
  return run;
}

/// One measurement, whose sample goes round until it has `count` spans.
Results timelineOf(Results run, std::size_t count) {
  Measurement each = run.measurements.at(default_timeline(run).value());
  const double length = std::ranges::max(each.spans, {}, &Span::end).end;
  for (std::size_t index = 0; each.spans.size() < count; ++index) {
    Span next = each.spans[index];
    next.start += length;
    next.end += length;
    each.spans.push_back(next);
  }
  run.measurements = {each};
  return run;
}

void measureGrowth(const char* recording, const QRegularExpression& only) {
  const std::vector<Results> runs = load_runs(recording);
  std::pair text(read_file(recording), std::string());
  Count count = 0;
  for (const Results& run : runs) count += std::ssize(run.measurements);
  for (int copy = 0; copy < 10; ++copy) text.second += text.first;
  const auto first = [&](const std::string& id) {
    const auto found =
        std::ranges::find(runs, id, [](const Results& run) { return run.start.request.experiment; });
    if (found == runs.end()) throw Refusal(say("not-recorded", "It has no run of {id}.", {{"id", id}}));
    return *found;
  };
  const Results ladder = first("reduction");
  Results resident = ladder;
  std::erase_if(resident.measurements, [](const Measurement& each) {
    return each.memory().value_or(MemoryMode::resident) != MemoryMode::resident;
  });
  const Count rungs = std::ssize(resident.measurements);

  std::printf("%zu runs, %lld measurements, %zu bytes\n%-28s %9s %9s %7s\n", runs.size(),
              static_cast<long long>(count), text.first.size(), "CPU seconds", "1x", "10x", "ratio");
  race(only, "recording, open", text, read_runs);
  race(only, "recording, open and show", text,
       [](const std::string& bytes) { std::ranges::for_each(read_runs(bytes), show); });
  raceRun(only, "sweep",
          {widened(resident, most_sweep_points / 10 * rungs, true),
           widened(resident, most_sweep_points * rungs, true)},
          View::sweep);
  raceRun(only, "launch map", {mapOf(ladder, 20, 20), mapOf(ladder, 64, 64)}, View::launchMap);
  const std::pair rows(widened(ladder, count, false), widened(ladder, 10 * count, false));
  raceRun(only, "rows", rows, View::times);
  race(only, "rows, roofline", rows, [](const Results& run) {
    renderImage({run, View::roofline}, {1920, 1080});
  });
  const Results streams = first("overlap");
  raceRun(only, "timeline", {timelineOf(streams, count), timelineOf(streams, 10 * count)}, View::timeline);
}

}  // namespace
}  // namespace warpglass::gui

int main(int argc, char** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  if (argc < 2 || argc > 3) {
    std::cerr << "Usage: warpglass-growth-bench RECORDING.jsonl [PATTERN_OF_ROWS]\n";
    return 2;
  }
  try {
    warpglass::gui::measureGrowth(argv[1], QRegularExpression(argc == 3 ? argv[2] : ""));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return 0;
}
