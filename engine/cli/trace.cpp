// Runs a kernel on the CPU, and prints what its warps asked of memory.
#include "trace/trace.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"
#include "model/units.hpp"
#include "trace/arguments.hpp"
#include "trace/cost.hpp"
#include "trace/tally.hpp"

namespace warpglass::cli {
namespace {

using trace::Operation;
using trace::Space;

constexpr Count most_dumped_bytes = Count{1} << 30;

std::string name_of(Space space) {
  return std::array{"global", "shared", "local", "constant"}.at(static_cast<std::size_t>(space));
}

std::string name_of(Operation operation) {
  return std::array{"load", "store", "atomic"}.at(static_cast<std::size_t>(operation));
}

std::vector<Count> parse_field(std::string_view text, const char* field, std::size_t extents) {
  try {
    auto counts = extents == 1 ? std::vector{parse_count(text)} : parse_extents(text, extents);
    counts.resize(extents, 1);
    return counts;
  } catch (const Refusal& refusal) {
    throw Refusal(refusal.message().about(field));
  }
}

Launch parse_launch(const TraceArguments& arguments) {
  const auto grid = parse_field(arguments.grid, "grid", 3);
  const auto block = parse_field(arguments.block, "block", 3);
  std::string_view bytes = trim(arguments.shared_bytes);
  if (bytes.size() > 1 && bytes.ends_with('B')) bytes.remove_suffix(1);
  return {
      {grid[0], grid[1], grid[2]}, {block[0], block[1], block[2]}, parse_field(bytes, "shared-bytes", 1)[0]};
}

trace::Program load_program(const std::filesystem::path& file, const std::string& kernel) {
  cuda::CompiledPtx ptx{decode_text(read_file(file)), kernel};
  try {
    if (lower_case(file.extension().string()) != ".ptx") ptx = cuda::compile_to_ptx(ptx.text, file, kernel);
  } catch (const cuda::Unavailable& lack) {
    throw Refusal(lack.message());
  } catch (const Refusal& refusal) {
    if (refusal.message().code != "compile-error") throw;
    // A message is told as one line, and the compiler's carets need theirs.
    for (const std::string& line : split(std::get<std::string>(refusal.message().args.at("log")), "\n"))
      tell(line);
    throw Refusal(say("not-compiled", "{file} does not compile. It must hold device code only.",
                      {{"file", file.filename().string()}}));
  }
  return trace::decode(trace::ptx::read(ptx.text), ptx.kernel);
}

void prepare_dump(const std::string& folder, const trace::Arguments& given) {
  for (const auto& buffer : given.buffers) {
    if (buffer.bytes <= most_dumped_bytes) continue;
    throw Refusal(say("dump-too-large", "Argument {position} is over {limit:bytes}, too large to dump.",
                      {{"position", buffer.position}, {"limit", most_dumped_bytes}})
                      .about("dump"));
  }
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw Refusal(say("no-dump-folder", "The folder {folder} cannot be made: {cause}.",
                      {{"folder", folder}, {"cause", error.message()}})
                      .about("dump"));
  }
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

void print_json(const std::string& kernel, const trace::Tally& tally, const trace::Summary& summary) {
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
  print(dump(json) + "\n");
}

void print_csv(const trace::Tally& tally) {
  Table table{{"origin"}};
  const Json blank = encode_site({}, {});
  for (auto column = blank.begin(); column != blank.end(); ++column) table.headings.push_back(column.key());
  for (const auto& [site, counts] : tally.sites()) {
    auto& row = table.rows.emplace_back(1, "traced");
    for (const Json& value : encode_site(site, counts))
      row.emplace_back(value.is_string() ? value.get<std::string>() : dump(value));
  }
  print(table, Format::csv);
}

void print_table(const std::string& kernel, const trace::Tally& tally, const trace::Summary& summary) {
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

std::string describe(const trace::Finding& finding) {
  const auto triple = [](Dim3 at) {
    return "(" + join({std::to_string(at.x), std::to_string(at.y), std::to_string(at.z)}, ", ") + ")";
  };
  return "Line " + std::to_string(finding.line) + ", " + finding.kind + ", thread " + triple(finding.thread) +
         " of block " + triple(finding.block) + ": " + printable(finding.message.text);
}

}  // namespace

int trace_kernel(const TraceArguments& arguments, Format format) {
  const Launch launch = parse_launch(arguments);
  trace::Options options;
  if (!arguments.step_limit.empty())
    options.step_limit = parse_field(arguments.step_limit, "step-limit", 1)[0];
  for (const std::string& block : arguments.only_blocks)
    options.blocks.push_back(parse_field(block, "only-block", 1)[0]);
  const trace::Program program = load_program(arguments.file, arguments.kernel);
  trace::GlobalMemory memory(program);
  const trace::Arguments given = trace::parse_arguments(program, arguments.values, memory);
  if (!arguments.dump.empty()) prepare_dump(arguments.dump, given);

  trace::Tally tally;
  const trace::Summary summary = trace::run(program, launch, given.values, memory, tally, options);
  if (format == Format::json) print_json(program.name, tally, summary);
  if (format == Format::csv) print_csv(tally);
  if (format == Format::table) print_table(program.name, tally, summary);
  for (const trace::Finding& finding : summary.findings) {
    if (format == Format::table) print(describe(finding) + "\n");
    if (format == Format::csv) tell(describe(finding));
  }
  if (!arguments.dump.empty()) {
    for (const auto& buffer : given.buffers) {
      write_file(std::filesystem::path(arguments.dump) / (std::to_string(buffer.position) + ".bin"),
                 memory.read(buffer.address, buffer.bytes));
    }
  }
  return summary.findings.empty() ? exit_fine : exit_fault;
}

}  // namespace warpglass::cli
