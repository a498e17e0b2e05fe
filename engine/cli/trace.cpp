// Runs a kernel on the CPU, and prints what its warps asked of memory.
#include "trace/trace.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/trace_output.hpp"
#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"
#include "trace/arguments.hpp"

namespace warpglass::cli {
namespace {

constexpr Count most_dumped_bytes = Count{1} << 30;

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

/// Line by line, so that a kernel cannot send control codes to the terminal.
void show_output(const trace::Summary& summary, Format format) {
  if (summary.output.empty()) return;
  auto lines = split(replace_all(summary.output, "\t", "    "), "\n");
  if (lines.back().empty()) lines.pop_back();
  if (summary.output_cut) lines.emplace_back("The kernel printed more, which is left out.");
  for (const std::string& line : lines) {
    if (format == Format::table) print(printable(line) + "\n");
    if (format == Format::csv) tell(printable(line));
  }
  if (format == Format::table) print("\n");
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
  show_output(summary, format);
  if (format == Format::json) {
    Json json = encode_trace(program.name, tally, summary);
    json.update({{"output", summary.output}, {"output_cut", summary.output_cut}});
    print(dump(json) + "\n");
  }
  if (format == Format::csv) print(sites_as_data(tally), Format::csv);
  if (format == Format::table) print_sites(program.name, tally, summary);
  print_findings(summary, format);
  if (!arguments.dump.empty()) {
    for (const auto& buffer : given.buffers) {
      write_file(std::filesystem::path(arguments.dump) / (std::to_string(buffer.position) + ".bin"),
                 memory.read(buffer.address, buffer.bytes));
    }
  }
  return summary.findings.empty() ? exit_fine : exit_fault;
}

}  // namespace warpglass::cli
