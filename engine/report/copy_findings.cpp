#include "report/copy_findings.hpp"

#include <algorithm>

#include "report/clause.hpp"
#include "report/crossover.hpp"
#include "report/ladder.hpp"
#include "report/ladder_index.hpp"

namespace warpglass::findings {
namespace {

/// A copy that takes no more than this many times the smallest is still all latency.
constexpr double nearly_flat = 1.25;

/// The same copy in that memory mode, or null.
const Measurement* twin(const Entrants& entrants, const Measurement& copy, MemoryMode mode) {
  const auto found = std::ranges::find_if(entrants, [&](const Measurement* each) {
    return each->variant == copy.variant && each->memory() == mode;
  });
  return found == entrants.end() ? nullptr : *found;
}

Message pinned_against_pageable(const Measurement& pinned, const Measurement& pageable) {
  const Comparison result = compare(pinned.seconds->total, pageable.seconds->total);
  return say(
      by_verdict(result.verdict,
                 "{name} moves {rate:rate} with pinned memory, {ratio:ratio} faster than with pageable",
                 "{name} moves {rate:rate} with pinned memory, about the same as with pageable",
                 "{name} moves {rate:rate} with pinned memory, {ratio:ratio} slower than with pageable"),
      {{"name", in_quotes(step_name(pinned))}, {"rate", pinned.bytes_per_second()}, {"ratio", result.ratio}});
}

}  // namespace

std::optional<Headline> of_bare_copies(const Ranking& ranking) {
  if (ranking.gpu.empty() || !std::ranges::all_of(ranking.gpu, &Measurement::only_copies))
    return std::nullopt;
  const Measurement* pinned = twin(ranking.gpu, *ranking.gpu.front(), MemoryMode::pinned);
  const Measurement* pageable = twin(ranking.gpu, *ranking.gpu.front(), MemoryMode::pageable);
  const Measurement& lead = pinned ? *pinned : *ranking.gpu.front();
  const std::string_view mode = info(lead.memory().value_or(MemoryMode::pageable)).id;
  Headline story{pinned && pageable
                     ? under("headline-copies", pinned_against_pageable(*pinned, *pageable))
                     : say("headline-copy-rate", "“{name}” moves {rate:rate} with {mode} memory",
                           {{"name", step_name(lead)}, {"rate", lead.bytes_per_second()}, {"mode", mode}})};
  if (lead.builds_on.empty() && bound_of(lead.verdict) == "launch overhead") {
    story.details.push_back(story.title);
    story.title = say("headline-copy-latency",
                      "A copy of {bytes:bytes} is mostly latency: it takes {time:seconds} with {mode} memory",
                      {{"bytes", lead.bytes}, {"time", lead.seconds->total.median}, {"mode", mode}});
  }
  const LadderIndex rungs(ranking.gpu);
  for (const Measurement* each : ranking.gpu) {
    const auto step = each->memory() == lead.memory() ? rungs.step(ranking, *each) : std::nullopt;
    if (!step) continue;
    const Message change =
        say(by_verdict(step->result.verdict, "{ratio:ratio} the rate of “{baseline}”",
                       "about the same as “{baseline}”", "{ratio:ratio} slower than “{baseline}”"),
            {{"ratio", step->result.ratio}, {"baseline", step_name(*step->below)}});
    story.details.push_back(under(
        "copy-step",
        change.inside("“{name}” ({mode}) moves {rate:rate}, {message}",
                      {{"name", step_name(*each)}, {"mode", mode}, {"rate", each->bytes_per_second()}})));
  }
  return story;
}

std::optional<Headline> of_bare_copies(const Curves& curves) {
  if (curves.parameter != "size" || !curves.ordered()) return std::nullopt;
  const Team team = team_of(curves, Processor::gpu);
  const Curve* line = nullptr;
  std::size_t best = 0;
  for (const Curve* each : team) {
    for (std::size_t index = 0; index < curves.values.size(); ++index) {
      const Measurement* point = each->timed(index);
      if (point && !point->only_copies()) return std::nullopt;
      if (!point || (line && point->bytes_per_second() <= line->points[best]->bytes_per_second())) continue;
      line = each;
      best = index;
    }
  }
  if (!line) return std::nullopt;

  const double latency = line->first_timed()->seconds->total.median;
  const double rate = line->points[best]->bytes_per_second();
  std::vector<std::size_t> flat;
  std::optional<std::size_t> half;
  bool rising = false;
  for (std::size_t index = 0; index <= best; ++index) {
    const Measurement* point = line->timed(index);
    if (!point) continue;
    rising = rising || point->seconds->total.median > nearly_flat * latency;
    if (!rising) flat.push_back(index);
    if (!half && point->bytes_per_second() >= rate / 2) half = index;
  }
  const auto point_at = [&](std::size_t index) { return curves.setting(curves.label(index)); };
  const Frame title =
      flat.size() > 1 && rising
          ? Frame{"sweep-latency-then-rate",
                  "A copy takes about {time:seconds} up to {flat}, and large ones reach {rate:rate}"}
          : Frame{"sweep-copy-rate", "The fastest copy moves {rate:rate}, at {best}"};
  Headline story{say(
      title, {{"time", latency}, {"flat", point_at(flat.back())}, {"rate", rate}, {"best", point_at(best)}})};
  story.details.push_back(say("sweep-half-rate",
                              "That is for “{name}”, which has half of that rate by {where}",
                              {{"name", line->name}, {"where", point_at(half.value_or(best))}}));
  Entrants there;
  for (const Curve* each : team) {
    if (const Measurement* point = each->timed(best)) there.push_back(point);
  }
  const Measurement* pinned = twin(there, *line->points[best], MemoryMode::pinned);
  const Measurement* pageable = twin(there, *line->points[best], MemoryMode::pageable);
  if (pinned && pageable) {
    story.details.push_back(
        under("sweep-copies", at(point_at(best), pinned_against_pageable(*pinned, *pageable))));
  }
  return story;
}

}  // namespace warpglass::findings
