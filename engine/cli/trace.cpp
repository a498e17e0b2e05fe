// Runs a kernel on the CPU, and prints what its warps asked of memory.
#include "simulator/trace.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "backends/launch_timing.hpp"
#include "backends/remote/command.hpp"
#include "cli/commands.hpp"
#include "cli/kernel_input.hpp"
#include "cli/long_trace.hpp"
#include "cli/trace_output.hpp"
#include "explain/check.hpp"
#include "explain/launch_form.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"
#include "platform/process.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {
namespace {

constexpr Count most_dumped_bytes = Count{1} << 30;

/// Adds them to the JSON and to the table, or for people prints them at once.
void list_kernels(const compiler::CudaFile& opened, Format format, Json& json, Table& table) {
  for (const compiler::FileKernel& kernel : opened.kernels) {
    const explain::LaunchForm form = explain::guess_form(opened, kernel);
    Json parameters = Json::array();
    for (const auto& parameter : kernel.parameters)
      parameters.push_back({{"name", parameter.name}, {"type", parameter.type}});
    json.push_back({{"kernel", kernel.name},
                    {"symbol", kernel.symbol},
                    {"file", kernel.file.string()},
                    {"line", kernel.line},
                    {"parameters", parameters},
                    {"guess",
                     {{"grid", form.grid},
                      {"block", form.block},
                      {"shared_bytes", form.shared_bytes},
                      {"args", form.arguments()}}}});
    table.rows.push_back({kernel.name, kernel.symbol, Cell(std::to_string(kernel.line), kernel.line),
                          kernel.signature(), as_flags(form)});
    if (format != Format::table) continue;
    const bool overloaded = std::ranges::count(opened.kernels, kernel.name, &compiler::FileKernel::name) > 1;
    print(printable(kernel.signature()) + "\n    " +
          printable("--kernel " + remote::quote(overloaded ? kernel.symbol : kernel.name) + " " +
                    as_flags(form)) +
          "\n");
  }
  for (const std::string& name : opened.unused_templates)
    tell("Nothing launches the template " + name + ". Name it with its arguments: --kernel '" + name +
         "<...>'.");
}

void print_kernels(const TraceArguments& arguments, Format format) {
  Json json = Json::array();
  Table table{{"kernel", "symbol", "line", "signature", "guess"}};
  bool has_templates = false;
  for (const std::string& file : arguments.files) {
    const compiler::CudaFile opened = open_or_refuse(arguments, file);
    list_kernels(opened, format, json, table);
    has_templates = has_templates || !opened.unused_templates.empty();
  }
  if (format == Format::json) print(dump(json) + "\n");
  if (format == Format::csv) print(table, format);
  if (json.empty() && !has_templates) tell("The file has no __global__ function.");
}

Timing time_on_gpu(const Backend& backend, const Request& job) {
  const platform::Interrupts interrupts;
  const auto waiting = [](const Event& event) { tell(std::get<Progress>(event).label); };
  return time_at(backend, platform::program_file(), job, waiting, interrupts.token());
}

void prepare_dump(const std::string& folder, const explain::Simulation& simulation) {
  for (const auto& buffer : simulation.buffers()) {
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

void dump_buffers(const std::filesystem::path& folder, const ptx::Program& program,
                  const explain::Simulation& simulation) {
  for (std::size_t i = 0; i < simulation.buffers().size(); ++i) {
    const auto& buffer = simulation.buffers()[i];
    std::string name = std::to_string(buffer.position);
    if (program.parameters[buffer.position].aggregate) name.append("+").append(std::to_string(buffer.offset));
    write_file(folder / (name + ".bin"), simulation.read(i));
  }
}

Json encode_timing(const Timing& timing) {
  constexpr std::array outcomes{"timed", "skipped", "failed"};
  Json json{{"status", outcomes.at(static_cast<std::size_t>(timing.outcome))}};
  if (timing.outcome != Timing::Outcome::timed) {
    json["reason"] = encode(timing.reason);
    return json;
  }
  json.update({{"origin", "live"},
               {"verified", false},
               {"gpu", timing.gpu},
               {"registers", timing.registers},
               {"seconds", encode(timing.seconds)},
               {"notes", Json::array()}});
  for (const Message& note : timing.notes) json["notes"].push_back(encode(note));
  return json;
}

/// Line by line, so that a kernel cannot send control codes to the terminal.
void show_output(const simulator::Summary& summary, Format format) {
  if (summary.output.empty()) return;
  auto lines = split(replace_all(summary.output, "\t", "    "), "\n");
  if (lines.back().empty()) lines.pop_back();
  if (summary.output_cut) lines.emplace_back("The kernel printed more, which is left out.");
  for (const std::string& line : lines) {
    if (format == Format::table) print(printable(line) + "\n");
    if (format == Format::csv) tell(line);
  }
  if (format == Format::table) print("\n");
}

}  // namespace

int trace_kernel(const TraceArguments& arguments, Format format) {
  const Backend backend = arguments.flags.backend().value_or(Backend{});
  if (backend.is_remote()) remote::check_backend(backend);
  check_time_limit(arguments.time_limit);
  simulator::Options options;
  if (!arguments.step_limit.empty())
    options.step_limit = about_field("step-limit", [&] { return parse_count(arguments.step_limit); });
  for (const std::string& block : arguments.only_blocks)
    options.blocks.push_back(about_field("only-block", [&] { return parse_count(block); }));
  if (arguments.kernel.empty()) {
    print_kernels(arguments, format);
    return exit_fine;
  }
  const compiler::CudaFile opened = open_with_kernel(arguments);
  const compiler::FileKernel& kernel = opened.find(opened.wanted.empty() ? arguments.kernel : opened.wanted);
  if (kernel.file != opened.file) tell("The line numbers are those of " + kernel.file.string() + ".");
  const explain::LaunchForm form = form_for(arguments, explain::guess_form(opened, kernel));
  const PtxLaunch job{opened.ptx, kernel.symbol, form.launch(),
                      form.is_guess ? form.arguments() : arguments.values, arguments.time_limit};
  const explain::LaunchSetup setup = explain::setup_of(opened, kernel, form, job.arguments);
  const ptx::Program& program = setup.launches.front().kernel->program;
  explain::Simulation simulation(setup);
  if (!arguments.dump.empty()) prepare_dump(arguments.dump, simulation);
  if (options.blocks.empty()) refuse_if_endless(setup, options.step_limit);

  TraceScope scope{job.launch.grid.product(), form.is_guess};
  simulator::Summary summary;
  {
    const LongTrace long_trace(arguments.threads);
    summary = explain::check(simulation, long_trace.with(options, "Tracing")).summary;
    show_progress({});
    scope.interrupted = long_trace.interrupted();
  }
  form.qualify(summary.findings);
  show_output(summary, format);
  if (format == Format::csv) print(sites_as_data(summary.tally), Format::csv);
  if (format == Format::table) print_sites(program.name, summary);
  print_findings(summary, scope, format);
  if (!arguments.dump.empty()) dump_buffers(arguments.dump, program, simulation);

  std::optional<Timing> timing;
  if (arguments.time && !scope.interrupted) {
    timing = summary.findings.empty() || arguments.force
                 ? time_on_gpu(backend, {.device = arguments.flags.device, .launch = job})
                 : held_for_faults();
    if (format == Format::table) print(printable(timing->sentence().text) + "\n");
    if (format == Format::csv) tell(timing->sentence().text);
  }
  if (format == Format::json) {
    Json json = encode_trace(program.name, summary, scope);
    json.update({{"output", summary.output}, {"output_cut", summary.output_cut}});
    if (timing) json["timing"] = encode_timing(*timing);
    print(dump(json) + "\n");
  }
  const bool failed = timing && timing->outcome == Timing::Outcome::failed;
  const bool faulty = !std::ranges::all_of(summary.findings, &simulator::Finding::guessed);
  return faulty || failed || scope.interrupted ? exit_fault : exit_fine;
}

}  // namespace warpglass::cli
