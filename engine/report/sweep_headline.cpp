#include "report/sweep_headline.hpp"

#include <algorithm>

#include "report/clause.hpp"
#include "report/copy_findings.hpp"
#include "report/crossover.hpp"
#include "report/ladder_findings.hpp"

namespace warpglass {
namespace {

using findings::Frame;
using findings::framed;
using findings::transfers;

/// The first sentence can stand as a title. Empty where there is nothing to tell.
using Story = std::vector<Message>;

Message in_quotes(const Curve& line) {
  return findings::in_quotes(line.name);
}

/// `2M to 8M, 32M`: the points with that verdict.
Message points_with(const Curves& curves, const Duel& duel, Verdict verdict) {
  std::vector<Message> ranges;
  const auto& rounds = duel.rounds;
  for (std::size_t at = 0; at < rounds.size(); ++at) {
    if (rounds[at].result.verdict != verdict) continue;
    const std::size_t first = at;
    while (curves.ordered() && at + 1 < rounds.size() && rounds[at + 1].result.verdict == verdict &&
           rounds[at + 1].index == rounds[at].index + 1) {
      ++at;
    }
    const Message from = curves.label(rounds[first].index);
    ranges.push_back(at == first ? from
                                 : clause("{first} to {last}",
                                          {{"first", from}, {"last", curves.label(rounds[at].index)}}));
  }
  return list_of(ranges, "{first} and {rest}");
}

Message outcome_of(const Curves& curves, const Duel& duel, const Message& challenger, const Message& baseline,
                   const Frame& end) {
  const auto tell = [&](const char* code, const char* pattern, const Message& where) {
    return framed(say(code, pattern,
                      {{"challenger", challenger}, {"baseline", baseline}, {"where", curves.setting(where)}}),
                  end);
  };
  const Message last = curves.label(duel.rounds.back().index);
  const Message leads = points_with(curves, duel, Verdict::faster);
  const auto level = [](const Duel::Round& round) { return round.result.verdict == Verdict::same; };
  if (std::ranges::all_of(duel.rounds, level))
    return tell("sweep-level", "{challenger} takes about the same time as {baseline} at every point", last);
  switch (duel.outcome) {
    case Duel::Outcome::always:
      return duel.rounds.size() == 1
                 ? tell("sweep-ahead-at", "{challenger} beats {baseline} at {where}", last)
                 : tell("sweep-always", "{challenger} beats {baseline} at every point measured", last);
    case Duel::Outcome::overtakes:
      if (duel.turn + 1 == duel.rounds.size())
        return tell("sweep-ahead-at-end", "{challenger} overtakes {baseline} at the last point, {where}",
                    last);
      return tell("sweep-overtakes", "{challenger} beats {baseline} from {where} on",
                  curves.label(duel.rounds[duel.turn].index));
    case Duel::Outcome::in_places:
      return tell("sweep-in-places", "{challenger} beats {baseline} only at {where}", leads);
    default:
      return curves.ordered()
                 ? tell("sweep-never-up-to", "{challenger} never beats {baseline} up to {where}", last)
                 : tell("sweep-never", "{challenger} never beats {baseline}", last);
  }
}

Message margin_at(const Curves& curves, const Duel::Round& round) {
  const auto tell = [&](const char* code, const char* pattern) {
    return say(code, pattern,
               {{"where", curves.setting(curves.label(round.index))},
                {"challenger", round.challenger->name},
                {"baseline", round.baseline->name},
                {"ratio", round.result.ratio}});
  };
  if (round.result.verdict == Verdict::same)
    return tell("sweep-same-at", "At {where}, “{challenger}” takes about the same time as “{baseline}”");
  return round.result.verdict == Verdict::faster
             ? tell("sweep-faster-at", "At {where}, “{challenger}” is {ratio:ratio} faster than “{baseline}”")
             : tell("sweep-slower-at",
                    "At {where}, “{challenger}” is {ratio:ratio} slower than “{baseline}”");
}

Story story_of(const Curves& curves, const Duel& duel, const Message& challenger, const Message& baseline,
               const Frame& end) {
  if (duel.rounds.empty()) return {};
  Story story{outcome_of(curves, duel, challenger, baseline, end)};
  if (duel.outcome == Duel::Outcome::overtakes) {
    story.push_back(say("sweep-between", "Its lasting lead begins between {before} and {after}",
                        {{"before", curves.setting(curves.label(duel.rounds[duel.turn - 1].index))},
                         {"after", curves.label(duel.rounds[duel.turn].index)}}));
    Duel before = duel;
    before.rounds.resize(duel.turn);
    if (const Message leads = points_with(curves, before, Verdict::faster); !leads.text.empty())
      story.push_back(say("sweep-earlier", "It also leads at {where}", {{"where", curves.setting(leads)}}));
  }
  const Message level = points_with(curves, duel, Verdict::same);
  if (duel.outcome == Duel::Outcome::never && !level.text.empty() &&
      !story[0].code.starts_with("sweep-level")) {
    story.push_back(
        say("sweep-level-at", "They are about the same at {where}", {{"where", curves.setting(level)}}));
    if (duel.rounds.back().result.verdict == Verdict::same) return story;
  }
  story.push_back(margin_at(curves, duel.rounds.back()));
  return story;
}

Message cpu_noun(const Curves& curves) {
  const Team cpu = team_of(curves, Processor::cpu);
  return cpu.size() == 1 ? in_quotes(*cpu.front()) : term("the fastest CPU variant");
}

Story of_crossover(const Curves& curves, const Crossover& crossover) {
  Frame basis = transfers(crossover.with_transfers);
  // Resident data has no transfers either, but its launch counts, which moves the crossover far.
  if (!crossover.with_transfers)
    basis.pattern = crossover.measure == Measure::end_to_end ? "{message}, launch included"
                                                             : "{message}, by kernel time alone";
  return story_of(curves, crossover.duel, term("The GPU"), cpu_noun(curves), basis);
}

Story of_copies(const Curves& curves, Measure measure) {
  return story_of(curves, copies_against_zero_copy(curves, measure), term("The fastest copy"),
                  term("zero-copy"),
                  measure == Measure::end_to_end ? transfers(true)
                                                 : Frame{"uncounted", "{message}, not counting the copy"});
}

/// The line that ends ahead, against the best of the others. With `if_changed`, only if it was once behind.
Story of_ranking(const Curves& curves, Team team, Measure measure, bool if_changed) {
  const Duel among_all(curves, team, team, measure);
  if (among_all.rounds.empty()) return {};
  const Duel::Round& last = among_all.rounds.back();
  const Measurement& point = *last.challenger->points[last.index];
  const Frame end = transfers(point, measure);
  std::erase(team, last.challenger);
  const Duel duel(curves, {last.challenger}, team, measure);
  if (if_changed &&
      (duel.outcome != Duel::Outcome::overtakes || points_with(curves, duel, Verdict::slower).text.empty()))
    return {};
  if (duel.rounds.empty()) {
    return {framed(say("sweep-takes", "“{name}” takes {time:seconds} at {where}",
                       {{"name", last.challenger->name},
                        {"time", seconds_of(point, measure).median},
                        {"where", curves.setting(curves.label(last.index))}}),
                   end)};
  }
  const char* rest = point.processor == Processor::cpu ? "the other CPU variants" : "the other GPU variants";
  return story_of(curves, duel, in_quotes(*last.challenger),
                  team.size() == 1 ? in_quotes(*team.front()) : term(rest), end);
}

/// The best value against the worst, on the line that gets fastest. A block or a grid steers only some lines.
Story of_best_value(const Curves& curves, const Team& team, Measure measure) {
  Team steered = team;
  if (curves.parameter == "block" || curves.parameter == "grid")
    std::erase_if(steered, [](const Curve* line) { return line->first_timed()->role != Role::teaching; });
  const Curve* line = nullptr;
  std::size_t best = 0;
  const auto time = [&](const Curve* of, std::size_t index) {
    return seconds_of(*of->points[index], measure);
  };
  for (const Curve* each : steered.empty() ? team : steered) {
    for (std::size_t index = 0; index < curves.values.size(); ++index) {
      if (!each->timed(index) || (line && time(each, index).median >= time(line, best).median)) continue;
      line = each;
      best = index;
    }
  }
  if (!line) return {};
  std::size_t worst = best;
  std::vector<Message> as_good;
  for (std::size_t index = 0; index < curves.values.size(); ++index) {
    if (!line->timed(index) || index == best) continue;
    if (worst == best || time(line, index).median > time(line, worst).median) worst = index;
    if (compare(time(line, best), time(line, index)).verdict == Verdict::same)
      as_good.push_back(curves.label(index));
  }
  if (worst == best) return {};

  const Comparison result = compare(time(line, best), time(line, worst));
  const Frame end = transfers(*line->points[best], measure);
  if (result.verdict == Verdict::same) {
    return {framed(say("sweep-flat", "“{name}” takes about the same time at every value of {parameter}",
                       {{"name", line->name}, {"parameter", curves.parameter}}),
                   end)};
  }
  Story story{framed(say("sweep-best", "“{name}” is best at {best}: {ratio:ratio} faster than at {worst}",
                         {{"name", line->name},
                          {"best", curves.setting(curves.label(best))},
                          {"worst", curves.label(worst)},
                          {"ratio", result.ratio}}),
                     end)};
  if (const Message level = list_of(as_good); !as_good.empty() && level.text.size() < 60)
    story.push_back(
        say("sweep-as-good", "It is about the same at {where}", {{"where", curves.setting(level)}}));
  return story;
}

Message of_slice(const Message& slice) {
  return say("sweep-slice", "This is for {slice}", {{"slice", slice}});
}

}  // namespace

Headline sweep_headline(const Results& results, Measure measure) {
  const Curves curves(results);
  Team ranked = gpu_contenders(curves, measure);
  const bool on_gpu = !ranked.empty();
  if (!on_gpu) ranked = team_of(curves, Processor::cpu);
  if (ranked.empty()) return {say("headline-nothing", "Nothing was measured")};
  const auto crossovers = find_crossovers(curves, measure);

  const bool launch = curves.parameter == "block" || curves.parameter == "grid";

  Story story;
  auto lesson = findings::of_bare_copies(curves);
  if (!lesson && !launch && crossovers.empty() && curves.parameter != "memory")
    lesson = findings::of_ladder(curves, measure);
  if (lesson) {
    if (const Message& slice = ranked.front()->slice; !slice.text.empty())
      lesson->details.push_back(of_slice(slice));
    return *lesson;
  }
  if (!curves.work_varies()) {
    story = of_best_value(curves, ranked, measure);
    // Transfers can drown what the parameter does to the kernel.
    if (!story.empty() && on_gpu && measure == Measure::end_to_end && curves.parameter != "memory") {
      const Story kernel = of_best_value(curves, gpu_contenders(curves, Measure::kernel), Measure::kernel);
      if (!kernel.empty() && story[0].code.ends_with(transfers(true).code) &&
          !kernel[0].code.ends_with(transfers(true).code))
        story.push_back(kernel[0]);
    }
  }
  if (curves.parameter != "size" && !launch) {
    if (Story copies = of_copies(curves, measure); !copies.empty()) story = std::move(copies);
    if (story.empty()) story = of_ranking(curves, ranked, measure, true);
  }
  for (const Crossover& crossover : crossovers) {
    Story told = of_crossover(curves, crossover);
    if (!story.empty()) told.resize(1);
    story.insert(story.end(), told.begin(), told.end());
  }
  const bool grouped = ranked.front()->first_timed()->group != ranked.back()->first_timed()->group;
  if (story.empty()) {
    story = of_ranking(curves, ranked, measure, false);
  } else if (grouped && curves.parameter == "size") {
    if (const Story ranking = of_ranking(curves, ranked, measure, false); !ranking.empty())
      story.push_back(ranking.back());
  }
  if (const Message& slice = ranked.front()->slice; !slice.text.empty()) story.push_back(of_slice(slice));
  return {story.front(), {story.begin() + 1, story.end()}};
}

}  // namespace warpglass
