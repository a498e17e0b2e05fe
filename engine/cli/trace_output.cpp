#include "cli/trace_output.hpp"

#include <nlohmann/json.hpp>

#include "model/text.hpp"
#include "model/units.hpp"
#include "simulator/counters/cost.hpp"
#include "simulator/counters/totals.hpp"
#include "simulator/finding.hpp"

namespace warpglass::cli {
namespace {

using simulator::active_lanes;
using simulator::name_of;
using simulator::pipe_names;
using simulator::Space;

Json axes(Dim3 value) {
  return Json::array({value.x, value.y, value.z});
}

Json encode_site(const simulator::Tally::Site& site, const simulator::Tally::Counts& counts) {
  Json json;
  json["line"] = site.line;
  json["space"] = name_of(site.space);
  json["operation"] = name_of(site.operation);
  json["width"] = site.width;
  json["requests"] = counts.requests;
  json["lanes"] = counts.lanes;
  json["sectors"] = counts.sectors;
  json["useful_bytes"] = counts.useful_bytes;
  json["wavefronts"] = counts.wavefronts;
  json["conflicts"] = counts.conflicts;
  json["collisions"] = counts.collisions;
  return json;
}

std::string with_kind(const simulator::Finding& finding) {
  return (finding.guessed ? "possible " : "") + finding.kind + ": " +
         printable(simulator::describe(finding).text);
}

/// The sentences that say what the findings, or the lack of them, rest on.
std::vector<std::string> reservations(const simulator::Summary& summary, const TraceScope& scope) {
  std::vector<std::string> sentences;
  if (summary.blocks < scope.blocks) {
    sentences.push_back(std::string(scope.interrupted ? "The trace was interrupted. " : "") + "Only " +
                        format_value(summary.blocks) + " of the " + format_value(scope.blocks) +
                        " blocks were traced to their end, so the others may have faults of their own.");
  }
  if (scope.guessed) {
    sentences.push_back(std::string("The launch and the arguments were guessed, so ") +
                        (summary.findings.empty() ? "this does not show that the kernel is right."
                                                  : "the kernel may be right with its real ones.") +
                        " Give them with --grid, --block and --arg.");
  }
  return sentences;
}

void print_instructions(const simulator::Tally& tally) {
  std::vector<std::string> by_pipe;
  for (const auto& [pipe, name] : pipe_names) {
    if (const Count count = tally.instructions(pipe).warps; count > 0)
      by_pipe.push_back(format_value(count) + " " + name);
  }
  print("Warps ran " + format_value(tally.instructions().warps) + " instructions" +
        (by_pipe.empty() ? "" : " (" + join(by_pipe, ", ") + ")") + ", with " +
        format_number(active_lanes(tally.instructions())) + " of 32 lanes active on average.\n");
  if (tally.barriers > 0) print("Barriers passed by a block: " + format_value(tally.barriers) + " in all.\n");
}

}  // namespace

Json encode_trace(const std::string& kernel, const simulator::Summary& summary, const TraceScope& scope) {
  const simulator::Tally& tally = summary.tally;
  Json json;
  json["origin"] = "traced";
  json["kernel"] = kernel;
  json["complete"] = summary.complete;
  json["whole_launch"] = summary.blocks == scope.blocks;
  json["guessed"] = scope.guessed;
  json["totals"] = simulator::encode_totals(tally, summary.blocks);
  for (const char* list : {"sites", "branches", "lines", "findings"}) json[list] = Json::array();
  for (const auto& [line, ran] : tally.lines)
    json["lines"].push_back(
        {{"line", line}, {"warp_instructions", ran.warps}, {"active_lanes", active_lanes(ran)}});
  for (const auto& [site, counts] : tally.sites) json["sites"].push_back(encode_site(site, counts));
  for (const auto& [line, counts] : tally.branches)
    json["branches"].push_back(
        {{"line", line}, {"executed", counts.executed}, {"divergent", counts.divergent}});
  for (const simulator::Finding& finding : summary.findings) {
    Json entry = encode(finding.message);
    entry["kind"] = finding.kind;
    entry["line"] = finding.line;
    entry["block"] = axes(finding.block);
    entry["thread"] = axes(finding.thread);
    entry["guessed"] = finding.guessed;
    json["findings"].push_back(entry);
  }
  return json;
}

Table sites_as_data(const simulator::Tally& tally) {
  Table table{{"origin"}};
  const Json blank = encode_site({}, {});
  for (auto column = blank.begin(); column != blank.end(); ++column) table.headings.push_back(column.key());
  for (const auto& [site, counts] : tally.sites) {
    auto& row = table.rows.emplace_back(1, "traced");
    for (const Json& value : encode_site(site, counts))
      row.emplace_back(value.is_string() ? value.get<std::string>() : dump(value));
  }
  return table;
}

void print_sites(const std::string& kernel, const simulator::Summary& summary) {
  const simulator::Tally& tally = summary.tally;
  const auto cell = [](Count count, bool applies) {
    return applies ? Cell(format_value(count), static_cast<double>(count)) : Cell();
  };
  Table table{{"line", "access", "bytes", "requests", "sectors", "useful", "wavefronts", "conflicts"}};
  for (const auto& [site, counts] : tally.sites) {
    const bool global = site.space == Space::global || site.space == Space::local;
    const bool shared = site.space == Space::shared;
    const double useful = global ? static_cast<double>(counts.useful_bytes) /
                                       static_cast<double>(counts.sectors * simulator::sector_bytes)
                                 : 0;
    table.rows.push_back({Cell(std::to_string(site.line), site.line),
                          std::string(name_of(site.space)) + " " + name_of(site.operation),
                          cell(site.width, true), cell(counts.requests, true), cell(counts.sectors, global),
                          global ? Cell(format_percent(useful), useful) : Cell(),
                          cell(counts.wavefronts, shared), cell(counts.conflicts, shared)});
  }
  print(table, Format::table);
  print("\n");
  for (const auto& [line, counts] : tally.branches) {
    if (counts.divergent == 0) continue;
    print("Line " + std::to_string(line) + " makes a warp diverge at " + format_value(counts.divergent) +
          " of " + format_value(counts.executed) + " branches.\n");
  }
  for (const auto& [site, counts] : tally.sites) {
    if (counts.collisions == 0) continue;
    print("Line " + std::to_string(site.line) + " has " + format_value(counts.collisions) + " of its " +
          format_value(counts.lanes) + " atomics wait for another lane with the same address.\n");
  }
  print_instructions(tally);
  print(printable(kernel) + ", traced on the CPU" + (summary.complete ? "" : " and stopped early") + ": " +
        format_value(tally.instructions().threads) + " thread instructions. These are counts, not times.\n");
}

void print_findings(const simulator::Summary& summary, const TraceScope& scope, Format format) {
  const auto show = [format](const std::string& line) {
    if (format == Format::table) print(line + "\n");
    if (format == Format::csv) tell(line);
  };
  for (const simulator::Finding& finding : summary.findings) show(with_kind(finding));
  for (const std::string& sentence : reservations(summary, scope)) show(sentence);
}

}  // namespace warpglass::cli
