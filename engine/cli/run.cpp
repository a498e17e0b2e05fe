// The commands that give results: run and show.
#include <iostream>
#include <iterator>

#include "cli/commands.hpp"
#include "experiments/engine.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/results_file.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {
namespace {

std::string read_input(const std::string& file) {
  if (file != "-") return read_file(file);
  return {std::istreambuf_iterator<char>(std::cin), std::istreambuf_iterator<char>()};
}

Request sent_request(const Catalogue& catalogue, const std::string& file) {
  const SentRequest sent = decode_request(read_input(file));
  try {
    check_against(catalogue.find(sent.request.experiment).spec, sent.request);
  } catch (const Refusal& refusal) {
    throw sent.naming_versions(refusal);
  }
  return sent.request;
}

Request make_request(const Catalogue& catalogue, const RunArguments& arguments) {
  const RunOptions options = arguments.flags.options();
  if (arguments.request_file.empty()) {
    if (options.experiment.empty()) {
      throw Refusal(
          say("no-experiment", "Name an experiment; warpglass-cli list shows them.").about("experiment"));
    }
    return resolve(catalogue.find(options.experiment).spec, options);
  }
  if (options != RunOptions{}) {
    throw Refusal(
        say("request-and-options", "A request is complete, and takes no experiment or settings beside it.")
            .about("request"));
  }
  return sent_request(catalogue, arguments.request_file);
}

/// Keeps --out up to date, so that a killed job leaves its finished points.
class Keeper {
 public:
  explicit Keeper(std::string path) : path_(std::move(path)) {}

  void add(const Event& event) {
    if (path_.empty() || std::holds_alternative<Progress>(event)) return;
    const std::string line = encode_event(event) + "\n";
    // Failing at the start loses nothing. Later, the results must still reach standard output.
    if (std::holds_alternative<Start>(event)) return write_file(path_, line);
    try {
      if (!failure_) append_file(path_, line);
    } catch (const Refusal& refusal) {
      failure_ = refusal.message();
    }
  }

  const std::optional<Message>& failure() const { return failure_; }

 private:
  std::string path_;
  std::optional<Message> failure_;
};

}  // namespace

int run_experiment(const RunArguments& arguments, Format format) {
  const Catalogue catalogue = standard_catalogue();
  const Request request = make_request(catalogue, arguments);
  const platform::Interrupts interrupts;
  Engine engine(catalogue, arguments.flags.cpu_only() ? Engine::Use::cpu_only : Engine::Use::cpu_and_gpu);
  Keeper keeper(arguments.out);
  Results results;
  engine.run(
      request,
      [&](const Event& event) {
        keeper.add(event);
        results.add(event);
        if (format == Format::json) {
          print(encode_event(event) + "\n");
        } else if (const auto* progress = std::get_if<Progress>(&event)) {
          show_progress(std::to_string(progress->done + 1) + "/" + std::to_string(progress->total) + " " +
                        progress->label);
        }
      },
      interrupts.token());
  show_progress("");
  if (format != Format::json) print(results, format);
  if (keeper.failure()) tell(*keeper.failure());
  if (!results.complete()) tell("The run was stopped; the finished points are kept.");
  return results.has_faults() || !results.complete() || keeper.failure() ? exit_fault : exit_fine;
}

int show_results(const std::string& file, Format format) {
  const Results results = file == "-" ? read_results(read_input(file)) : load_results(file);
  for (const auto& note : results.notes) tell(note);
  print(results, format);
  return results.has_faults() ? exit_fault : exit_fine;
}

}  // namespace warpglass::cli
