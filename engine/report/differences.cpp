#include "report/differences.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "report/clause.hpp"

namespace warpglass {
namespace {

using Trait = std::function<Message(const Start&)>;

constexpr std::size_t most_traits_in_name = 2;

std::size_t kinds_of(const Lineup& runs, const Trait& trait) {
  std::set<std::string> kinds;
  for (const NamedRun& run : runs) kinds.insert(trait(run.results->start).text);
  return kinds.size();
}

Message setting_of(const Start& start, const std::string& id) {
  const auto value = start.request.params.find(id);
  return term(value == start.request.params.end() ? "unset" : format_value_short(value->second));
}

Message cpu_of(const Start& start) {
  const CpuInfo& cpu = start.machine.cpu;
  return list_of(std::array{term(cpu.name), clause("{count:plain} threads", {{"count", cpu.threads}})});
}

Message gpu_of(const Start& start) {
  return term(start.machine.gpu ? start.machine.gpu->short_name() : "no GPU");
}

Message origin_of(const Start& start) {
  return term(to_string(start.origin));
}

Message time_of(const Start& start) {
  const std::size_t mark = start.date.find('T');
  if (mark == std::string::npos) return term(start.date);
  // Another program may have rewritten it for a time zone.
  return term(start.date.ends_with('Z') ? start.date.substr(mark + 1, 8) + " UTC"
                                        : start.date.substr(mark + 1));
}

/// `256 against 128`
Message each_of(const Lineup& runs, const Trait& trait) {
  std::vector<Message> values{trait(runs.back().results->start)};  // the subject leads, as in the headline
  for (const NamedRun& run : runs) {
    const Message value = trait(run.results->start);
    if (std::ranges::count(values, value) == 0) values.push_back(value);
  }
  return list_of(values, "{first} against {rest}");
}

}  // namespace

std::string card_of(const Machine& machine) {
  return machine.gpu ? machine.gpu->short_name() : machine.cpu.name;
}

std::string day_of(const Start& start) {
  return start.date.substr(0, start.date.find('T'));
}

std::vector<std::string> differing_settings(const Lineup& runs) {
  std::set<std::string> ids;
  for (const NamedRun& run : runs) {
    for (const auto& setting : run.results->start.request.params) ids.insert(setting.first);
  }
  for (const NamedRun& run : runs) {
    for (const Sweep& sweep : run.results->start.request.sweeps) ids.erase(sweep.parameter);
  }
  std::erase_if(ids, [&](const std::string& id) {
    return kinds_of(runs, [&](const Start& start) { return setting_of(start, id); }) == 1;
  });
  std::vector<std::string> differing(ids.begin(), ids.end());
  std::stable_partition(differing.begin(), differing.end(), [](const auto& id) { return id == "size"; });
  return differing;
}

Lineup with_names(Lineup runs) {
  std::vector<Trait> traits{[](const Start& start) { return term(card_of(start.machine)); }};
  for (const std::string& id : differing_settings(runs))
    traits.emplace_back([id](const Start& start) { return setting_words(id, setting_of(start, id).text); });
  traits.insert(traits.end(), {origin_of, [](const Start& start) { return term(day_of(start)); }, time_of});

  // A trait joins the names only if it parts runs which those before it could not.
  std::vector<Trait> chosen;
  const Trait name_of = [&](const Start& start) {
    std::vector<Message> parts;
    for (const Trait& trait : chosen) parts.push_back(trait(start));
    return list_of(parts);
  };
  for (const Trait& trait : traits) {
    const std::size_t before = kinds_of(runs, name_of);
    chosen.push_back(trait);
    if (chosen.size() > most_traits_in_name || kinds_of(runs, name_of) == before) chosen.pop_back();
  }

  const auto rename = [](NamedRun& run, const Message& name) { run = {run.results, name.text, name}; };
  std::map<std::string, int> uses;
  for (NamedRun& run : runs) {
    if (run.name.empty()) rename(run, chosen.empty() ? term("run") : name_of(run.results->start));
    ++uses[run.name];
  }
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (uses[runs[index].name] > 1)
      rename(runs[index],
             clause("{name} #{number:plain}", {{"name", runs[index].words()}, {"number", index + 1}}));
  }
  return runs;
}

bool cards_differ(const Lineup& runs) {
  std::set<std::string> cards;
  for (const NamedRun& run : runs) {
    if (run.results->start.machine.gpu) cards.insert(gpu_of(run.results->start).text);
  }
  return cards.size() > 1;
}

bool machines_differ(const Lineup& runs) {
  std::set<std::string> hosts;
  for (const NamedRun& run : runs) {
    if (run.results->start.machine.gpu) hosts.insert(run.results->start.machine.cpu.name);
  }
  return hosts.size() > 1 || cards_differ(runs);
}

std::vector<Message> differences(const Lineup& runs) {
  std::vector<Message> sentences;
  std::vector<Message> parts;
  for (const Trait& trait : {Trait(gpu_of), Trait(cpu_of)}) {
    if (kinds_of(runs, trait) > 1) parts.push_back(each_of(runs, trait));
  }
  if (!parts.empty())
    sentences.push_back(say("different-machines", "The machines differ: {machines}.",
                            {{"machines", list_of(parts, "{first}; {rest}")}}));
  if (kinds_of(runs, origin_of) > 1) {
    std::map<Origin, std::vector<Message>> names;
    for (const NamedRun& run : runs)
      names[run.results->start.origin].push_back(findings::in_quotes(run.words()));
    std::vector<Message> each_origin;
    for (const auto& [origin, its] : names) {
      const char* pattern = origin == Origin::live
                                ? "Live: {names}."
                                : (origin == Origin::recorded ? "Recorded: {names}." : "Predicted: {names}.");
      each_origin.insert(each_origin.begin(), clause(pattern, {{"names", list_of(its)}}));
    }
    sentences.push_back(
        say("different-origins", "{origins}", {{"origins", warpglass::sentences(each_origin)}}));
  }
  parts.clear();
  const std::vector<std::string> ids = differing_settings(runs);
  for (const std::string& id : ids) {
    const Message values = each_of(runs, [&](const Start& start) { return setting_of(start, id); });
    parts.push_back(clause("{name} {value}", {{"name", id}, {"value", values}}));
  }
  if (!parts.empty())
    sentences.push_back(say("different-settings", "The settings differ: {settings}.",
                            {{"settings", list_of(parts, "{first}; {rest}")}}));
  if (!ids.empty() && ids.front() == "size")
    sentences.push_back(say("different-work", "The times are for different amounts of work."));
  return sentences;
}

}  // namespace warpglass
