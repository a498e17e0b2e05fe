// Two saved runs, held against each other.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "model/json.hpp"
#include "model/results_file.hpp"
#include "model/text.hpp"
#include "report/comparison_report.hpp"
#include "report/differences.hpp"
#include "report/footer.hpp"
#include "report/main_point.hpp"

namespace warpglass::cli {
namespace {

constexpr std::pair<const char*, Measure> measures[] = {{"total", Measure::end_to_end},
                                                        {"kernel", Measure::kernel}};
constexpr const char* sides[] = {"baseline", "other"};

const char* word_for(Verdict verdict) {
  if (verdict == Verdict::same) return "same";
  return verdict == Verdict::faster ? "faster" : "slower";
}

std::string line_of(const std::vector<Message>& messages, std::string_view separator) {
  return printable(joined_texts(messages, separator)) + "\n";
}

bool has_stale(const Match& match) {
  return std::ranges::any_of(match.entries, [](const Measurement* each) { return each && is_stale(*each); });
}

void print_text(const Lineup& runs, Measure measure) {
  Headline finding = comparison_headline(runs, measure);
  if (const auto caveat = hosts_caveat(runs, measure)) finding.details.push_back(*caveat);
  std::string text = printable(finding.title.text) + "\n" + line_of(finding.details, " ") + "\n";
  if (const Table table = comparison_table(runs); !table.rows.empty()) text += to_text(table) + "\n";
  std::string notes;
  for (const Match& match : match_runs(runs)) {
    if (const auto why = why_uncalled(runs, match)) {
      notes += printable(match.name.text + ": " + why->text) + "\n";
    } else if (has_stale(match)) {
      notes += "† " + printable(match.name.text) + ": Its kernel has changed since it was recorded.\n";
    }
  }
  if (!notes.empty()) text += notes + "\n";
  for (const NamedRun& run : runs)
    text += printable(run.name) + ": " + line_of(footer(*run.results, false), " · ");
  print(text);
}

Json encode_run(const NamedRun& run) {
  const Start& start = run.results->start;
  return {{"name", run.name},
          {"origin", to_string(start.origin)},
          {"date", start.date},
          {"gpu", start.machine.gpu ? start.machine.gpu->name : ""},
          {"cpu", start.machine.cpu.name},
          {"complete", run.results->complete()}};
}

/// Nothing for the kernel of the CPU or of a bare copy, which have none.
const Stats* stats_of(const Measurement* each, Measure measure) {
  if (!each || !is_timed(*each) || (measure == Measure::kernel && !has_kernel_time(*each))) return nullptr;
  return &seconds_of(*each, measure);
}

/// What CSV and JSON both say of a match. A figure that it lacks is null.
Json encode_match(const Lineup& runs, const Match& match) {
  const auto mode = match.any().memory();
  Json json{{"name", match.name.text},
            {"variant", match.any().variant},
            {"memory", mode ? Json(std::string(info(*mode).id)) : Json()}};
  for (const auto& [key, measure] : measures) {
    const Stats* baseline = stats_of(match.entries[0], measure);
    const Stats* other = stats_of(match.entries[1], measure);
    const std::string prefix = key;
    json[prefix + "_baseline_s"] = baseline ? Json(baseline->median) : Json();
    json[prefix + "_other_s"] = other ? Json(other->median) : Json();
    json[prefix + "_speedup"] = baseline && other ? Json(baseline->median / other->median) : Json();
    json[prefix + "_call"] = baseline && other ? Json(word_for(compare(*other, *baseline).verdict)) : Json();
  }
  json["stale"] = has_stale(match);
  const auto why = why_uncalled(runs, match);
  json["reason"] = why ? encode(*why) : Json();
  return json;
}

void print_json(const Lineup& runs, Measure measure) {
  const Headline finding = comparison_headline(runs, measure);
  Json json{{"experiment", runs[0].results->start.request.experiment},
            {sides[0], encode_run(runs[0])},
            {sides[1], encode_run(runs[1])},
            {"metric", to_string(measure)},
            {"headline", encode(finding.title)},
            {"details", Json::array()},
            {"differing_settings", differing_settings(runs)},
            {"pairs", Json::array()},
            {"unpaired", Json::array()}};
  for (const Message& sentence : finding.details) json["details"].push_back(encode(sentence));
  for (const Match& match : match_runs(runs))
    json[why_uncalled(runs, match) ? "unpaired" : "pairs"].push_back(encode_match(runs, match));
  print(dump(json) + "\n");
}

Cell cell_of(const Json& value) {
  if (value.is_null()) return {};
  if (value.is_number()) return {dump(value), value.get<double>()};
  if (value.is_object()) return value.at("text").get<std::string>();
  return value.is_string() ? value.get<std::string>() : dump(value);
}

// Each row names both machines, so that it stays honest when it is copied out alone.
void print_csv(const Lineup& runs) {
  Table table;
  const std::string differing = join(differing_settings(runs), " ");
  for (const Match& match : match_runs(runs)) {
    Json fields = encode_match(runs, match);
    for (std::size_t side = 0; side < runs.size(); ++side) {
      const Json run = encode_run(runs[side]);
      for (const auto& field : run.items()) fields[sides[side] + ("_" + field.key())] = field.value();
    }
    fields["differing_settings"] = differing;
    table.rows.emplace_back();
    for (const auto& field : fields.items()) {
      if (table.rows.size() == 1) table.headings.push_back(field.key());
      table.rows.back().push_back(cell_of(field.value()));
    }
  }
  print(table, Format::csv);
}

}  // namespace

int compare_files(const std::string& baseline, const std::string& other, const std::string& metric,
                  Format format) {
  for (const std::string& name : {baseline, other}) {
    std::error_code absent;
    if (!name.starts_with("recorded:") || std::filesystem::exists(name, absent)) continue;
    throw Refusal(
        say("place-for-file",
            "compare takes files. Make one with: warpglass-cli run EXPERIMENT --on {place} --out FILE",
            {{"place", excerpt(name)}}));
  }
  const Results first = load_results(baseline);
  const Results second = load_results(other);
  const Lineup runs = with_names({{&first, {}}, {&second, {}}});
  const Measure measure = metric.empty() ? usual_measure(runs) : parse_measure(metric);
  if (format == Format::json) {
    print_json(runs, measure);
  } else if (format == Format::csv) {
    print_csv(runs);
  } else {
    print_text(runs, measure);
  }
  return exit_fine;
}

}  // namespace warpglass::cli
