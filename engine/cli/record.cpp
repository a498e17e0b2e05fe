#include "places/record.hpp"

#include "cli/commands.hpp"
#include "experiments/engine.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "model/stopwatch.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {
namespace {

std::vector<Request> plan_for(const Catalogue& catalogue, const RecordArguments& arguments) {
  std::vector<const Experiment*> chosen;
  for (const auto& id : arguments.experiments) chosen.push_back(&catalogue.find(id));
  for (const auto& experiment : catalogue.experiments) {
    if (arguments.experiments.empty()) chosen.push_back(&experiment);
  }
  std::vector<Request> requests;
  for (const Experiment* experiment : chosen) {
    for (Request& request : recording_plan(*experiment))
      requests.emplace_back(std::move(request)).device = arguments.device;
  }
  return requests;
}

}  // namespace

int record_catalogue(const RecordArguments& arguments, Format format) {
  const Catalogue catalogue = standard_catalogue();
  const auto requests = plan_for(catalogue, arguments);
  const platform::Interrupts interrupts;
  Engine engine(catalogue);
  if (const auto why = engine.devices().with(arguments.device).no_gpu) {
    throw Refusal(say("nothing-to-record", "A recording needs a GPU. {cause}", {{"cause", why->text}}));
  }

  engine.hurry();
  write_file(arguments.out, "");
  const Stopwatch clock;
  Count runs = 0;
  Count measurements = 0;
  bool faulty = false;
  for (const Request& request : requests) {
    if (interrupts.token().stop_requested()) break;
    show_progress(std::to_string(&request - requests.data() + 1) + "/" + std::to_string(requests.size()) +
                  " " + request.experiment);
    Results results;
    try {
      engine.run(
          request, [&](const Event& event) { results.add(event); }, interrupts.token());
    } catch (const Refusal& refusal) {
      // Too large or too slow for this card, which the rest may not be.
      tell("A run of " + request.experiment + " is left out. " + refusal.message().text);
      continue;
    }
    results.start.origin = Origin::recorded;
    append_file(arguments.out, write_results(results));
    ++runs;
    measurements += std::ssize(results.measurements);
    faulty = faulty || results.has_faults();
  }
  show_progress("");
  const std::string seconds = std::to_string(static_cast<Count>(clock.seconds()));
  if (format == Format::json) {
    print("{\"runs\":" + std::to_string(runs) + ",\"measurements\":" + std::to_string(measurements) +
          ",\"seconds\":" + seconds + "}\n");
  } else {
    print(Table{{"runs", "measurements", "seconds"},
                {{std::to_string(runs), std::to_string(measurements), seconds}}},
          format);
  }
  if (faulty) tell("Some results were wrong or failed; show lists them.");
  if (interrupts.token().stop_requested()) tell("The recording was stopped; the finished points are kept.");
  return faulty || interrupts.token().stop_requested() ? exit_fault : exit_fine;
}

}  // namespace warpglass::cli
