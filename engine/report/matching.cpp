#include "report/matching.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "report/ranking.hpp"

namespace warpglass {
namespace {

void check_one_experiment(const Lineup& runs) {
  const std::string& first = runs.at(0).results->start.request.experiment;
  for (const NamedRun& run : runs) {
    const std::string& other = run.results->start.request.experiment;
    if (other == first) continue;
    throw Refusal(say("different-experiments",
                      "A run of {baseline} cannot be compared with a run of {other}: they do different work.",
                      {{"baseline", first}, {"other", other}}));
  }
}

/// A request that sweeps whatever any of the runs does, so that a single run meets its point of a sweep.
Request all_sweeps(const Lineup& runs) {
  Request all;
  std::set<std::string> known{"memory"};
  for (const NamedRun& run : runs) {
    for (const Sweep& sweep : run.results->start.request.sweeps) {
      if (known.insert(sweep.parameter).second) all.sweeps.push_back({sweep.parameter, {}});
    }
  }
  return all;
}

Message name_of(const Match& match, bool with_memory, const Request& swept) {
  Message name = match.any().title(with_memory);
  std::set<int> threads{match.any().cpu_threads};
  for (const Measurement* each : match.entries) {
    if (each && threads.insert(each->cpu_threads).second)
      name = clause("{name} / {number:plain}", {{"name", name}, {"number", each->cpu_threads}});
  }
  return at_point(name, sweep_point(swept, match.any()));
}

/// Runs may differ in size, so rates are compared as the time that a byte takes.
Stats cost_of(const Measurement& measurement, Measure measure) {
  const Stats& stats = seconds_of(measurement, measure);
  return measure == Measure::bandwidth ? per_byte(stats, measurement.bytes) : stats;
}

}  // namespace

const Measurement& Match::any() const {
  return **std::ranges::find_if(entries, [](const Measurement* each) { return each != nullptr; });
}

std::optional<Comparison> Match::call(std::size_t run, Measure measure) const {
  for (const Measurement* each : {entries.at(0), entries.at(run)}) {
    if (!each || !is_timed(*each) || (measure == Measure::bandwidth && each->bytes <= 0)) return std::nullopt;
  }
  return compare(cost_of(*entries[run], measure), cost_of(*entries[0], measure));
}

std::vector<Match> match_runs(const Lineup& runs) {
  check_one_experiment(runs);
  const Request swept = all_sweeps(runs);
  std::vector<Match> matches;
  std::map<std::tuple<std::string, std::optional<MemoryMode>, Params>, std::size_t> places;
  std::set<MemoryMode> modes;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    for (const Measurement& each : runs[run].results->measurements) {
      if (const auto mode = each.memory()) modes.insert(*mode);
      Params point;
      for (const Sweep& sweep : swept.sweeps) {
        if (const auto value = each.params.find(sweep.parameter); value != each.params.end())
          point.insert(*value);
      }
      const auto place = places.try_emplace({each.variant, each.memory(), point}, matches.size());
      if (place.second) matches.push_back({{}, std::vector<const Measurement*>(runs.size())});
      matches[place.first->second].entries[run] = &each;
    }
  }
  for (Match& match : matches) match.name = name_of(match, modes.size() > 1, swept);
  return matches;
}

Message describe(const Comparison& call) {
  if (call.verdict == Verdict::same) return say("call-same", "about the same");
  return call.verdict == Verdict::faster
             ? say("call-faster", "{ratio:ratio} faster", {{"ratio", call.ratio}})
             : say("call-slower", "{ratio:ratio} slower", {{"ratio", call.ratio}});
}

bool is_stale(const Measurement& measurement) {
  return std::ranges::any_of(measurement.notes, [](const Message& note) { return note.code == "stale"; });
}

}  // namespace warpglass
