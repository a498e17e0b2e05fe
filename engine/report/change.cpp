#include "report/change.hpp"

#include <algorithm>

#include "report/causes.hpp"
#include "report/clause.hpp"
#include "report/differences.hpp"
#include "report/main_point.hpp"
#include "report/origins.hpp"
#include "report/ranking.hpp"

namespace warpglass {
namespace {

constexpr std::size_t most_changes = 2;

struct Change {
  const Measurement* before;
  const Measurement* after;
  Comparison result;
};

/// Of the teaching variant that it changed most. With no GPU, of a CPU's.
std::optional<Change> largest_change(const Ranking& before, const Ranking& after) {
  std::optional<Change> largest;
  for (const Measurement* now : after.gpu.empty() ? after.cpu : after.gpu) {
    for (const Measurement* then : after.gpu.empty() ? before.cpu : before.gpu) {
      const bool same_mode =
          now->memory() == then->memory() || !(before.several_modes || after.several_modes);
      if (now->variant != then->variant || !same_mode || now->variant == Edit::variant_id) continue;
      const Change change{then, now, after.compare(*now, *then)};
      const auto rank = [](const Change& each) {
        return std::pair(each.after->role == Role::teaching, each.result.ratio);
      };
      if (!largest || rank(change) > rank(*largest)) largest = change;
    }
  }
  return largest;
}

Message settings_in(const Results& results, const std::vector<std::string>& ids) {
  std::vector<Message> settings;
  for (const std::string& id : ids) {
    const auto value = results.start.request.params.find(id);
    if (value != results.start.request.params.end())
      settings.push_back(setting_words(id, format_value_short(value->second)));
  }
  return list_of(settings);
}

}  // namespace

std::optional<Headline> change_headline(const Results& before, const Results& after, Measure measure) {
  const Lineup runs{{&before, {}}, {&after, {}}};
  const auto ids = differing_settings(runs);
  const bool alike = before.start.origin == after.start.origin && !machines_differ(runs) &&
                     before.start.request.sweeps.empty() && after.start.request.sweeps.empty();
  if (!alike || ids.empty() || ids.size() > most_changes || !after.complete() || after.has_faults() ||
      after.start.request.edit)
    return std::nullopt;

  // A launch changes only the kernel, and copies would drown that.
  const bool launch =
      std::ranges::all_of(ids, [](const std::string& id) { return id == "block" || id == "grid"; });
  const Measure by = launch || measure == Measure::bandwidth ? Measure::kernel : measure;
  const Results shown = main_part(after);
  const Ranking ranking(shown, by);
  const auto change = largest_change(Ranking(before, by), ranking);
  if (!change || (launch && change->after->role != Role::teaching)) return std::nullopt;

  const Message claim =
      findings::say(findings::by_verdict(change->result.verdict,
                                         "“{name}” is {ratio:ratio} faster with {now} than with {then}",
                                         "“{name}” takes about the same time with {now} as with {then}",
                                         "“{name}” is {ratio:ratio} slower with {now} than with {then}"),
                    {{"name", change->after->title(ranking.several_modes, ranking.gpu.empty())},
                     {"ratio", change->result.ratio},
                     {"now", settings_in(after, ids)},
                     {"then", settings_in(before, ids)}});
  const Message times = say(
      "change-times",
      by == Measure::kernel ? "Its kernel time went from {then:seconds} to {now:seconds}."
                            : "Its end-to-end time went from {then:seconds} to {now:seconds}.",
      {{"then", ranking.seconds(*change->before).median}, {"now", ranking.seconds(*change->after).median}});
  Headline story{
      findings::under("headline-change", findings::framed(claim, findings::transfers(*change->after, by))),
      {times}};
  // What it did to a time is no use if the time leaves out a new cost.
  if (by == Measure::end_to_end && change->after->seconds.value().setup)
    story.title = findings::without_setup(story.title, change->after->seconds->setup->median);
  story.title = marked_if_predicted(story.title, {&before, &after});
  const Message faster =
      clause("With {settings}, it",
             {{"settings", settings_in(change->result.verdict == Verdict::faster ? after : before, ids)}});
  if (const auto cause = launch ? cause_between(*change->after, *change->before, faster) : std::nullopt)
    story.details.insert(story.details.begin(), findings::with_full_stop(*cause));
  story.details.push_back(findings::with_full_stop(headline(after, measure).title));
  return story;
}

}  // namespace warpglass
