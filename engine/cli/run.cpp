// The commands that give results: run and show.
#include <algorithm>

#include "backends/backends.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/results_file.hpp"
#include "model/results_writer.hpp"
#include "model/text.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {
namespace {

std::string request_text(const RunArguments& arguments) {
  if (arguments.request_file != "-") return read_file(arguments.request_file);
  return arguments.until_eof ? read_input_line() : read_input();
}

Request sent_request(const Catalogue& catalogue, const RunArguments& arguments) {
  SentRequest sent = decode_request(request_text(arguments));
  if (sent.request.launch) return sent.request;
  try {
    if (!sent.folder.empty()) sent.request.experiment = catalogue.open(sent.folder).experiment();
    const ExperimentSpec& spec = catalogue.find(sent.request.experiment).spec;
    conform_numbers(spec, sent.request);
    check_against(spec, sent.request);
  } catch (const Refusal& refusal) {
    throw sent.naming_versions(refusal);
  }
  return sent.request;
}

Request make_request(const Catalogue& catalogue, const RunArguments& arguments) {
  const RunOptions options = arguments.flags.options();
  if (arguments.until_eof && arguments.request_file != "-") {
    throw Refusal(say("needs-stdin", "This needs --request -.").about("until-eof"));
  }
  if (arguments.request_file.empty()) {
    if (options.experiment.empty()) {
      throw Refusal(
          say("no-experiment", "Name an experiment; warpglass-cli list shows them.").about("experiment"));
    }
    if (options.experiment.ends_with(".cu")) {
      throw Refusal(say("file-for-experiment", "For a kernel of your own, use: warpglass-cli trace FILE.")
                        .about("experiment"));
    }
    return arguments.flags.request(catalogue.named(options.experiment).spec,
                                   [](const Message& note) { tell(note); });
  }
  if (options != RunOptions{} || !arguments.flags.source.empty()) {
    throw Refusal(
        say("request-and-options", "A request is complete, and takes no experiment or settings beside it.")
            .about("request"));
  }
  return sent_request(catalogue, arguments);
}

bool wanted_a_gpu(const Results& results) {
  return results.start.machine.no_gpu &&
         std::ranges::count(results.measurements, Processor::gpu, &Measurement::processor) > 0;
}

}  // namespace

int run_experiment(const RunArguments& arguments, Format format) {
  std::vector<std::string> inputs = arguments.flags.input_files();
  inputs.push_back(arguments.request_file == "-" ? platform::standard_input_file : arguments.request_file);
  check_distinct(inputs, {arguments.out});
  const Catalogue catalogue = standard_catalogue();
  const Request request = make_request(catalogue, arguments);
  if (!request.launch) check_distinct(catalogue.find(request.experiment).own_paths(), {arguments.out});
  const Backend backend = arguments.flags.backend().value_or(Backend{});
  platform::Interrupts interrupts;
  if (arguments.until_eof) interrupts.watch_input();
  if (arguments.user_code_only) return run_as_child(catalogue, request, interrupts.token());
  std::optional<ResultsWriter> out;
  if (!arguments.out.empty()) out.emplace(arguments.out);
  std::optional<Results> results;
  const auto take = [&](const Event& event) {
    const auto* progress = std::get_if<Progress>(&event);
    if (progress != nullptr && progress->total == 0) return tell(progress->label);
    if (out) out->add(event);
    if (!results) results.emplace();
    results->add(event);
    if (format == Format::json) {
      print(encode_event(event) + "\n");
    } else if (progress != nullptr) {
      show_progress(std::to_string(progress->done + 1) + "/" + std::to_string(progress->total) + " " +
                    progress->label.text);
    }
  };
  try {
    if (arguments.attaching_only) {
      Engine(catalogue).run(request, take, interrupts.token(), Engine::Part::attaching);
    } else {
      Backends(catalogue).run(backend, request, take, interrupts.token());
    }
  } catch (const Error& error) {
    if (!results) throw;
    tell(error.message());  // a dropped link, say, after which the finished points still count
  }
  show_progress("");
  if (!results) throw Error(say("stopped", "The run was stopped before it began."));
  if (format != Format::json) print(*results, format);
  if (format == Format::table && arguments.flags.on.empty() && !request.edit && wanted_a_gpu(*results))
    tell(catalogue.ships(request.experiment)
             ? "To see results that were recorded on a GPU, add --on recorded:h100."
             : "To see predicted times, add --on predicted:h100.");
  if (lower_case(arguments.out).ends_with(".csv"))
    tell("--out writes a results file, whatever its name. For a spreadsheet, use --format csv.");
  const bool unsaved = out && out->failure();
  if (unsaved) tell(*out->failure());
  if (out && out->keeps_old_file()) tell(old_file_kept(arguments.out));
  if (!results->complete()) tell("The run did not finish; the finished points are kept.");
  return results->has_faults() || !results->complete() || unsaved ? exit_fault : exit_fine;
}

int show_results(const std::string& file, Format format) {
  const auto runs = file == "-" ? read_runs(read_input()) : load_runs(file);
  for (const Results& results : runs) {
    for (const auto& note : results.notes) tell(note);
    if (&results != runs.data() && format != Format::json) print("\n");
    print(results, format);
  }
  return std::ranges::any_of(runs, &Results::has_faults) ? exit_fault : exit_fine;
}

}  // namespace warpglass::cli
