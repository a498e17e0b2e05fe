#include "report/headline.hpp"

#include <algorithm>

#include "model/sweep.hpp"
#include "report/clause.hpp"
#include "report/copy_findings.hpp"
#include "report/findings.hpp"
#include "report/ladder_findings.hpp"
#include "report/launch_map.hpp"
#include "report/sweep_headline.hpp"

namespace warpglass {
namespace {

Headline finding(const Ranking& ranking) {
  if (auto story = findings::of_edit(ranking)) return *story;
  if (auto story = findings::of_ladder(ranking)) return *story;
  if (auto story = findings::of_groups(ranking)) return *story;
  if (auto story = findings::of_memory_modes(ranking)) return *story;
  if (auto story = findings::of_processors(ranking)) return *story;
  return findings::of_one_processor(ranking);
}

/// The best rate leads, and the ranking, which is that of the kernel times, follows it.
Headline bandwidth_finding(const Ranking& ranking, const Machine& machine) {
  const Headline order = finding(ranking);
  const Measurement& best = *ranking.fastest(ranking.gpu.empty() ? ranking.cpu : ranking.gpu);
  const double rate = best.bytes_per_second();
  const double peak = machine.gpu && !ranking.gpu.empty() ? machine.gpu->peak_bytes_per_second : 0;
  Headline story;
  story.title = peak > 0 ? say("headline-share-of-peak",
                               "“{name}” moves {rate:rate}, which is {share:percent} of the DRAM peak",
                               {{"name", ranking.name(best)}, {"rate", rate}, {"share", rate / peak}})
                         : say("headline-rate", "“{name}” moves {rate:rate}",
                               {{"name", ranking.name(best)}, {"rate", rate}});
  if (peak > 0 && rate > peak) {
    story.details.push_back(say("above-peak",
                                "It can pass the peak of {peak:rate} because some of its data comes from "
                                "the cache, which is faster than DRAM.",
                                {{"peak", peak}}));
  }
  story.details.push_back(order.title);
  story.details.insert(story.details.end(), order.details.begin(), order.details.end());
  return story;
}

}  // namespace

Headline headline(const Results& results, Measure measure) {
  const Ranking ranking(results, measure);
  const bool timed = !ranking.cpu.empty() || !ranking.gpu.empty();
  Headline story{say("headline-nothing", "Nothing was measured")};
  const RunKind kind = kind_of(results.start.request);
  if (kind == RunKind::launch_map) {
    story = launch_map_headline(results);
  } else if (kind == RunKind::sweep) {
    story = sweep_headline(results, measure);
  } else if (auto copies = findings::of_bare_copies(ranking)) {
    story = *copies;
  } else if (timed) {
    story =
        measure == Measure::bandwidth ? bandwidth_finding(ranking, results.start.machine) : finding(ranking);
  }

  // A wrong answer matters more than any speed, so it takes the title.
  const auto& all = results.measurements;
  const auto is_wrong = [](const Measurement& each) { return each.status == Status::wrong; };
  if (const auto wrong = std::count_if(all.begin(), all.end(), is_wrong); wrong > 0) {
    if (timed) story.details.insert(story.details.begin(), story.title);
    story.title = wrong == 1 ? say("headline-wrong", "“{name}” gave a wrong result, so it gets no time",
                                   {{"name", ranking.name(*std::find_if(all.begin(), all.end(), is_wrong))}})
                             : say("headline-several-wrong",
                                   "{count} results were wrong, so they get no time", {{"count", wrong}});
  }
  for (Message& sentence : story.details) sentence = findings::with_full_stop(sentence);
  return story;
}

}  // namespace warpglass
