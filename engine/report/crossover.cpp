#include "report/crossover.hpp"

#include <algorithm>

namespace warpglass {
namespace {

const Curve* fastest_at(const Side& side, std::size_t index, Measure measure) {
  const Curve* best = nullptr;
  const auto median = [&](const Curve* line) { return seconds_of(*line->points[index], measure).median; };
  for (const Curve* line : side) {
    if (line->timed(index) && (!best || median(line) < median(best))) best = line;
  }
  return best;
}

}  // namespace

Duel::Duel(const Curves& curves, const Side& challengers, const Side& baselines, Measure measure) {
  for (std::size_t index = 0; index < curves.values.size(); ++index) {
    const Curve* challenger = fastest_at(challengers, index, measure);
    const Curve* baseline = fastest_at(baselines, index, measure);
    if (!challenger || !baseline) continue;
    const Comparison result = compare(seconds_of(*challenger->points[index], measure),
                                      seconds_of(*baseline->points[index], measure));
    // A side does not lose a point at which its best line so far has a gap.
    if (!rounds.empty() && ((result.verdict != Verdict::slower && !rounds.back().baseline->timed(index)) ||
                           (result.verdict != Verdict::faster && !rounds.back().challenger->timed(index)))) {
      continue;
    }
    rounds.push_back({index, challenger, baseline, result});
  }
  if (rounds.empty()) return;

  const auto leads = [](const Round& round) { return round.result.verdict == Verdict::faster; };
  turn = rounds.size();
  while (turn > 0 && leads(rounds[turn - 1])) --turn;
  if (turn == 0) {
    outcome = Outcome::always;
  } else if (turn < rounds.size() && curves.ordered()) {
    outcome = Outcome::overtakes;
  } else {
    outcome = std::ranges::any_of(rounds, leads) ? Outcome::in_places : Outcome::never;
  }
}

Side side_of(const Curves& curves, Processor processor) {
  Side side;
  const Curve* first = nullptr;
  for (const Curve& line : curves.lines) {
    if (!line.first_timed()) continue;
    if (!first) first = &line;
    if (line.processor == processor && line.slice == first->slice) side.push_back(&line);
  }
  return side;
}

Side gpu_contenders(const Curves& curves, Measure measure) {
  const Side all = side_of(curves, Processor::gpu);
  Side fair = all;
  std::erase_if(fair, [&](const Curve* line) {
    return counts_transfers(*line->first_timed(), measure) != (measure == Measure::end_to_end);
  });
  return fair.empty() ? all : fair;
}

std::vector<Crossover> find_crossovers(const Curves& curves, Measure measure) {
  // Along the memory modes, one line has points with transfers and points without.
  if (curves.parameter == "memory") return {};
  std::vector<Crossover> found;
  for (const Measure by : {measure, measure == Measure::end_to_end ? Measure::kernel : Measure::end_to_end}) {
    const Side gpu = gpu_contenders(curves, by);
    const Duel duel(curves, gpu, side_of(curves, Processor::cpu), by);
    if (duel.rounds.empty()) continue;
    const bool with_transfers = counts_transfers(*gpu.front()->first_timed(), by);
    if (found.empty() || found.front().with_transfers != with_transfers)
      found.push_back({duel, with_transfers});
  }
  return found;
}

}  // namespace warpglass
