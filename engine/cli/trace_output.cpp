#include "cli/trace_output.hpp"

#include <nlohmann/json.hpp>

#include "model/text.hpp"
#include "model/units.hpp"
#include "trace/cost.hpp"
#include "trace/describe.hpp"

namespace warpglass::cli {
namespace {

using trace::Operation;
using trace::Space;

std::string name_of(Space space) {
  return std::array{"global", "shared", "local", "constant"}.at(static_cast<std::size_t>(space));
}

std::string name_of(Operation operation) {
  return std::array{"load", "store", "atomic"}.at(static_cast<std::size_t>(operation));
}

Json axes(Dim3 value) {
  return Json::array({value.x, value.y, value.z});
}

Json totals(const trace::Tally& tally, const trace::Summary& summary) {
  Json json;
  for (const Space space : {Space::global, Space::shared}) {
    for (const Operation operation : {Operation::load, Operation::store, Operation::atomic}) {
      const auto counts = tally.total(space, operation);
      const std::string prefix = name_of(space) + "_" + name_of(operation);
      const bool global = space == Space::global;
      json[prefix + "_requests"] = counts.requests;
      json[prefix + (global ? "_sectors" : "_wavefronts")] = global ? counts.sectors : counts.wavefronts;
      json[prefix + (global ? "_useful_bytes" : "_conflicts")] =
          global ? counts.useful_bytes : counts.conflicts;
    }
  }
  json["blocks"] = summary.blocks;
  json["warp_instructions"] = summary.warp_instructions;
  json["thread_instructions"] = summary.thread_instructions;
  return json;
}

Json encode_site(const trace::Tally::Site& site, const trace::Tally::Counts& counts) {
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
  return json;
}

std::string with_kind(const trace::Finding& finding) {
  return finding.kind + ": " + printable(trace::describe(finding));
}

}  // namespace

Json encode_trace(const std::string& kernel, const trace::Tally& tally, const trace::Summary& summary) {
  Json json;
  json["origin"] = "traced";
  json["kernel"] = kernel;
  json["complete"] = summary.complete;
  json["totals"] = totals(tally, summary);
  for (const char* list : {"sites", "branches", "findings"}) json[list] = Json::array();
  for (const auto& [site, counts] : tally.sites()) json["sites"].push_back(encode_site(site, counts));
  for (const auto& [line, counts] : tally.branches())
    json["branches"].push_back(
        {{"line", line}, {"executed", counts.executed}, {"divergent", counts.divergent}});
  for (const trace::Finding& finding : summary.findings) {
    Json entry = encode(finding.message);
    entry["kind"] = finding.kind;
    entry["line"] = finding.line;
    entry["block"] = axes(finding.block);
    entry["thread"] = axes(finding.thread);
    json["findings"].push_back(entry);
  }
  return json;
}

Table sites_as_data(const trace::Tally& tally) {
  Table table{{"origin"}};
  const Json blank = encode_site({}, {});
  for (auto column = blank.begin(); column != blank.end(); ++column) table.headings.push_back(column.key());
  for (const auto& [site, counts] : tally.sites()) {
    auto& row = table.rows.emplace_back(1, "traced");
    for (const Json& value : encode_site(site, counts))
      row.emplace_back(value.is_string() ? value.get<std::string>() : dump(value));
  }
  return table;
}

void print_sites(const std::string& kernel, const trace::Tally& tally, const trace::Summary& summary) {
  const auto cell = [](Count count, bool applies) {
    return applies ? Cell(format_value(count), static_cast<double>(count)) : Cell();
  };
  Table table{{"line", "access", "bytes", "requests", "sectors", "useful", "wavefronts", "conflicts"}};
  for (const auto& [site, counts] : tally.sites()) {
    const bool global = site.space == Space::global;
    const bool shared = site.space == Space::shared;
    const double useful = global ? static_cast<double>(counts.useful_bytes) /
                                       static_cast<double>(counts.sectors * trace::sector_bytes)
                                 : 0;
    table.rows.push_back({Cell(std::to_string(site.line), site.line),
                          name_of(site.space) + " " + name_of(site.operation), cell(site.width, true),
                          cell(counts.requests, true), cell(counts.sectors, global),
                          global ? Cell(format_percent(useful), useful) : Cell(),
                          cell(counts.wavefronts, shared), cell(counts.conflicts, shared)});
  }
  print(table, Format::table);
  print("\n");
  for (const auto& [line, counts] : tally.branches()) {
    if (counts.divergent == 0) continue;
    print("Line " + std::to_string(line) + " splits a warp at " + format_value(counts.divergent) + " of " +
          format_value(counts.executed) + " branches.\n");
  }
  print(printable(kernel) + ", traced on the CPU" + (summary.complete ? "" : " and stopped early") + ": " +
        format_value(summary.thread_instructions) + " thread instructions. These are counts, not times.\n");
}

void print_findings(const trace::Summary& summary, Format format) {
  for (const trace::Finding& finding : summary.findings) {
    if (format == Format::table) print(with_kind(finding) + "\n");
    if (format == Format::csv) tell(with_kind(finding));
  }
}

}  // namespace warpglass::cli
