#include "report/crossover.hpp"

#include <algorithm>

namespace warpglass {
namespace {

const Curve* fastest_at(const Team& team, std::size_t index, Measure measure) {
  const Curve* best = nullptr;
  const auto median = [&](const Curve* line) { return seconds_of(*line->points[index], measure).median; };
  for (const Curve* line : team) {
    if (line->timed(index) && (!best || median(line) < median(best))) best = line;
  }
  return best;
}

}  // namespace

Duel::Duel(const Curves& curves, const Team& challengers, const Team& baselines, Measure measure) {
  for (std::size_t index = 0; index < curves.values.size(); ++index) {
    const Curve* challenger = fastest_at(challengers, index, measure);
    const Curve* baseline = fastest_at(baselines, index, measure);
    if (!challenger || !baseline) continue;
    const Comparison result = compare(seconds_of(*challenger->points[index], measure),
                                      seconds_of(*baseline->points[index], measure));
    // A team does not lose a point at which its best line so far has a gap.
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

Team team_of(const Curves& curves, Processor processor) {
  Team team;
  const Curve* first = nullptr;
  for (const Curve& line : curves.lines) {
    if (!line.first_timed()) continue;
    if (!first) first = &line;
    if (line.processor == processor && line.slice.text == first->slice.text) team.push_back(&line);
  }
  return team;
}

Team gpu_contenders(const Curves& curves, Measure measure) {
  const Team all = team_of(curves, Processor::gpu);
  Team fair = all;
  std::erase_if(fair, [&](const Curve* line) {
    return counts_transfers(*line->first_timed(), measure) != (measure == Measure::end_to_end);
  });
  return fair.empty() ? all : fair;
}

Duel copies_against_zero_copy(const Curves& curves, Measure measure) {
  Team copies;
  Team zero_copy;
  for (const Curve* line : team_of(curves, Processor::gpu)) {
    const MemoryMode mode = line->first_timed()->memory().value_or(MemoryMode::resident);
    if (has_transfer_steps(mode)) copies.push_back(line);
    if (is_zero_copy(mode)) zero_copy.push_back(line);
  }
  return {curves, copies, zero_copy, measure};
}

std::vector<Crossover> find_crossovers(const Curves& curves, Measure measure) {
  // Along the memory modes, one line has points with transfers and points without.
  if (curves.parameter == "memory") return {};
  std::vector<Crossover> found;
  for (const Measure by : {measure, measure == Measure::end_to_end ? Measure::kernel : Measure::end_to_end}) {
    const Team gpu = gpu_contenders(curves, by);
    const Duel duel(curves, gpu, team_of(curves, Processor::cpu), by);
    if (duel.rounds.empty()) continue;
    const bool with_transfers = counts_transfers(*gpu.front()->first_timed(), by);
    if (found.empty() || found.front().with_transfers != with_transfers)
      found.push_back({duel, with_transfers, by});
  }
  return found;
}

}  // namespace warpglass
