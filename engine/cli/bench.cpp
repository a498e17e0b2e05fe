#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "bench/tracer.hpp"
#include "cli/commands.hpp"
#include "model/json.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/units.hpp"

namespace warpglass::cli {
namespace {

using bench::Outcome;
using Kind = bench::Target::Kind;

std::string target_text(const bench::Target& target) {
  if (target.kind == Kind::share_of_ceiling) return fmt::format("share ≥ {:.2f}", target.limit);
  if (target.kind == Kind::speed_at_least) return fmt::format("speed ≥ {:.2f}", target.limit);
  if (target.kind == Kind::memory_at_most) return fmt::format("memory ≤ {:.2f}", target.limit);
  return fmt::format("time ≤ {:.2f}", target.limit);
}

std::string result_text(const Outcome& outcome) {
  if (outcome.status != Status::verified) return to_string(outcome.status);
  if (const auto rate = outcome.thread_instructions_per_second)
    return fmt::format("{}, {:.0f} M instructions/s", outcome.met ? "met" : "missed", *rate / 1e6);
  const bool by_spread =
      outcome.target.kind == Kind::time_within_spread && outcome.ratio > outcome.target.limit;
  return !outcome.met ? "missed" : (by_spread ? "met, within the spread" : "met");
}

Json as_json(const Outcome& outcome) {
  Json json{{"id", outcome.race},
            {"ours", outcome.ours},
            {"peer", outcome.peer},
            {"target", target_text(outcome.target)},
            {"limit", outcome.target.limit},
            {"status", to_string(outcome.status)}};
  if (outcome.reason) {
    json["reason"] = encode(*outcome.reason);
  } else {
    json.update(
        {{"our_seconds", encode(outcome.our_seconds)}, {"ratio", outcome.ratio}, {"met", outcome.met}});
    if (const auto rate = outcome.thread_instructions_per_second)
      json["thread_instructions_per_second"] = *rate;
    if (outcome.peer_seconds.median > 0) json["peer_seconds"] = encode(outcome.peer_seconds);
  }
  return json;
}

std::vector<Cell> as_row(const Outcome& outcome, Format format) {
  const auto time = [&](const Stats& stats) {
    if (stats.median == 0) return Cell();
    return Cell(format == Format::csv ? fmt::format("{}", stats.median) : format_seconds(stats.median),
                stats.median);
  };
  return {outcome.race,
          outcome.ours,
          time(outcome.our_seconds),
          outcome.peer,
          time(outcome.peer_seconds),
          outcome.reason ? Cell() : Cell(fmt::format("{:.3f}", outcome.ratio), outcome.ratio),
          target_text(outcome.target),
          result_text(outcome)};
}

struct Entry {
  std::string id;
  std::function<std::vector<Outcome>()> run;
};

std::vector<Entry> chosen(std::vector<Entry> races, const std::string& only) {
  const std::vector<std::string> ids = ids_of(races);
  std::erase_if(races,
                [&](const Entry& race) { return race.id.find(lower_case(only)) == std::string::npos; });
  if (!races.empty()) return races;
  throw Refusal(say("no-race", "“{typed}” is in none of: {choices}.",
                    {{"typed", excerpt(only)}, {"choices", join(ids, ", ")}})
                    .about("only"));
}

}  // namespace

int run_bench(const std::string& only, const std::string& against, int device, Format format) {
  const Catalogue catalogue = standard_catalogue();
  GpuHost host;
  const Machine machine = host.prepare(device);
  Table table{{"work", "ours", "our_time", "peer", "peer_time", "ratio", "target", "result"}};
  Json json{{"gpu", machine.gpu ? encode(*machine.gpu) : Json()}, {"cpu", encode(machine.cpu)}};
  std::set<std::string> reasons_told;
  bool faulty = false;
  std::vector<Entry> races;
  for (const auto& race : bench::standard_races(machine.cpu))
    races.push_back({race.id, [&, race] { return bench::run_race(race, catalogue, host.open(), machine); }});
  for (const auto& race : bench::tracer_races(catalogue, against))
    races.push_back({race.id, [race] { return std::vector{bench::run_race(race)}; }});
  for (const auto& race : chosen(races, only)) {
    show_progress(race.id);
    const auto outcomes = race.run();
    show_progress("");
    for (const auto& outcome : outcomes) {
      table.rows.push_back(as_row(outcome, format));
      json["results"].push_back(as_json(outcome));
      faulty = faulty || is_fault(outcome.status);
      if (outcome.reason && reasons_told.insert(outcome.reason->text).second)
        tell(race.id + ": " + outcome.reason->text);
    }
  }
  if (format == Format::json) {
    print(dump(json) + "\n");
  } else {
    print(table, format);
  }
  if (format == Format::table) {
    print(printable(fmt::format("Measured live on {}{}, threads: {}",
                                machine.gpu ? machine.gpu->name + " and " : "", machine.cpu.name,
                                machine.cpu.threads)) +
          "\n");
  }
  return faulty ? exit_fault : exit_fine;
}

}  // namespace warpglass::cli
