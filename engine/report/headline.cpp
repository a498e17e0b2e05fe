#include "report/headline.hpp"

#include <algorithm>

#include "model/sweep.hpp"
#include "report/copy_findings.hpp"
#include "report/findings.hpp"
#include "report/ladder_findings.hpp"
#include "report/launch_map.hpp"
#include "report/sweep_headline.hpp"

namespace warpglass {
namespace {

Headline finding(const Field& field) {
  if (auto story = findings::of_edit(field)) return *story;
  if (auto story = findings::of_ladder(field)) return *story;
  if (auto story = findings::of_groups(field)) return *story;
  if (auto story = findings::of_memory_modes(field)) return *story;
  if (auto story = findings::of_processors(field)) return *story;
  return findings::of_one_processor(field);
}

/// The best rate leads, and the ranking, which is that of the kernel times, follows it.
Headline bandwidth_finding(const Field& field, const Machine& machine) {
  const Headline ranking = finding(field);
  const Measurement& best = *field.fastest(field.gpu.empty() ? field.cpu : field.gpu);
  const double rate = best.bytes_per_second();
  const double peak = machine.gpu && !field.gpu.empty() ? machine.gpu->peak_bytes_per_second : 0;
  Headline story;
  story.title = peak > 0 ? say("headline-share-of-peak",
                               "“{name}” moves {rate:rate}, which is {share:percent} of the DRAM peak",
                               {{"name", field.name(best)}, {"rate", rate}, {"share", rate / peak}})
                         : say("headline-rate", "“{name}” moves {rate:rate}",
                               {{"name", field.name(best)}, {"rate", rate}});
  if (peak > 0 && rate > peak) {
    story.details.push_back(say("above-peak",
                                "It can pass the peak of {peak:rate} because some of its data comes from "
                                "the cache, which is faster than DRAM.",
                                {{"peak", peak}}));
  }
  story.details.push_back(ranking.title);
  story.details.insert(story.details.end(), ranking.details.begin(), ranking.details.end());
  return story;
}

}  // namespace

Headline headline(const Results& results, Measure measure) {
  const Field field(results, measure);
  const bool timed = !field.cpu.empty() || !field.gpu.empty();
  Headline story{say("headline-nothing", "Nothing was measured")};
  const RunKind kind = kind_of(results.start.request);
  if (kind == RunKind::launch_map) {
    story = launch_map_headline(results);
  } else if (kind == RunKind::sweep) {
    story = sweep_headline(results, measure);
  } else if (auto copies = findings::of_bare_copies(field)) {
    story = *copies;
  } else if (timed) {
    story = measure == Measure::bandwidth ? bandwidth_finding(field, results.start.machine) : finding(field);
  }

  // A wrong answer matters more than any speed, so it takes the title.
  const auto& all = results.measurements;
  const auto is_wrong = [](const Measurement& each) { return each.status == Status::wrong; };
  if (const auto wrong = std::count_if(all.begin(), all.end(), is_wrong); wrong > 0) {
    if (timed) story.details.insert(story.details.begin(), story.title);
    story.title = wrong == 1 ? say("headline-wrong", "“{name}” gave a wrong result, so it gets no time",
                                   {{"name", field.name(*std::find_if(all.begin(), all.end(), is_wrong))}})
                             : say("headline-several-wrong",
                                   "{count} results were wrong, so they get no time", {{"count", wrong}});
  }
  for (Message& sentence : story.details) {
    if (!sentence.text.ends_with('.')) sentence.text += '.';
  }
  return story;
}

}  // namespace warpglass
