#include "report/headline.hpp"

#include <algorithm>

#include "model/sweep.hpp"
#include "report/clause.hpp"
#include "report/copy_findings.hpp"
#include "report/findings.hpp"
#include "report/ladder_findings.hpp"
#include "report/launch_map.hpp"
#include "report/main_point.hpp"
#include "report/origins.hpp"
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

Headline story_of(const Results& results, Measure measure) {
  const Ranking ranking(results, measure);
  const RunKind kind = kind_of(results.start.request);
  if (kind == RunKind::launch_map) return launch_map_headline(results);
  if (kind == RunKind::sweep) return sweep_headline(results, measure);
  if (auto copies = findings::of_bare_copies(ranking)) return *copies;
  if (ranking.cpu.empty() && ranking.gpu.empty()) return {say("headline-nothing", "Nothing was measured")};
  return measure == Measure::bandwidth ? bandwidth_finding(ranking, results.start.machine) : finding(ranking);
}

/// The story of those that need no set-up, if they win once it is counted. Failing that, the title names the
/// cost.
Headline story_with_setup(const Results& results, Measure measure) {
  Headline story = story_of(results, measure);
  const auto has_setup = [](const Measurement& each) { return is_timed(each) && each.seconds->setup; };
  if (measure != Measure::end_to_end || std::ranges::none_of(results.measurements, has_setup)) return story;

  Results first_run = results;
  double longest = 0;
  for (Measurement& each : first_run.measurements) {
    if (!has_setup(each)) continue;
    const double setup = each.seconds->setup->median;
    Stats& total = each.seconds->total;
    total = {total.median + setup, total.q1 + setup, total.q3 + setup, total.samples};
    longest = std::max(longest, setup);
  }
  const Message counted = story_of(first_run, measure).title;
  if (counted.text == story.title.text) return story;
  std::erase_if(first_run.measurements, has_setup);
  if (Headline rest = story_of(first_run, measure); rest.title.text == counted.text) return rest;
  story.title = findings::without_setup(story.title, longest);
  story.details.insert(story.details.begin(), counted.inside("With the set-up: {message}"));
  return story;
}

/// The user's block and grid, where they are not the defaults and steer a kernel that has a time.
Message changed_launch(const Results& results) {
  const auto is_steered = [](const Measurement& each) {
    return each.role == Role::teaching && is_timed(each);
  };
  if (results.start.defaults.empty() || !results.start.request.sweeps.empty() ||
      std::ranges::none_of(results.measurements, is_steered))
    return {};
  std::vector<Message> settings;
  for (const auto& [id, value] : results.start.changed_settings()) {
    if (id == "block" || id == "grid") settings.push_back(setting_words(id, format_value_short(value)));
  }
  return list_of(settings);
}

}  // namespace

Headline headline(const Results& results, Measure measure) {
  Results about = results.start.request.sweeps.empty() ? main_part(results) : results;
  const Message launch = changed_launch(about);
  if (!launch.text.empty()) {
    // The others choose their own launches, so they would say nothing of the user's.
    std::erase_if(about.measurements, [](const Measurement& each) {
      return each.role == Role::tuned || each.role == Role::library;
    });
  }
  Headline story = story_with_setup(about, measure);
  if (!launch.text.empty())
    story.title = story.title.inside("{message} ({settings})", {{"settings", launch}});

  story.title = marked_if_predicted(story.title, {&about});

  // A wrong answer matters more than any speed, so it takes the title.
  const auto& all = results.measurements;
  const auto is_wrong = [](const Measurement& each) { return each.status == Status::wrong; };
  if (const auto wrong = std::count_if(all.begin(), all.end(), is_wrong); wrong > 0) {
    if (std::ranges::any_of(all, is_timed)) story.details.insert(story.details.begin(), story.title);
    story.title =
        wrong == 1 ? say("headline-wrong", "“{name}” gave a wrong result, so it gets no time",
                         {{"name", std::ranges::find_if(all, is_wrong)->title(has_several_modes(results))}})
                   : say("headline-several-wrong", "{count} results were wrong, so they get no time",
                         {{"count", wrong}});
  }
  for (Message& sentence : story.details) sentence = findings::with_full_stop(sentence);
  return story;
}

}  // namespace warpglass
