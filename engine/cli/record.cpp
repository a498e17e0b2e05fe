#include "backends/record.hpp"

#include "backends/recorder.hpp"
#include "cli/commands.hpp"
#include "experiments/engine.hpp"
#include "model/stopwatch.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {
namespace {

std::vector<RecordingStep> plan_for(const Catalogue& catalogue, const RecordArguments& arguments) {
  std::vector<const Experiment*> chosen;
  for (const auto& id : arguments.experiments) chosen.push_back(&catalogue.named(id));
  for (const auto& experiment : catalogue.experiments) {
    if (arguments.experiments.empty()) chosen.push_back(&experiment);
  }
  auto steps = recording_steps(chosen);
  for (auto& step : steps) step.request.device = arguments.device;
  return steps;
}

}  // namespace

int record_catalogue(const RecordArguments& arguments, Format format) {
  const Catalogue catalogue = standard_catalogue();
  const auto steps = plan_for(catalogue, arguments);
  const platform::Interrupts interrupts;
  Engine engine(catalogue);
  if (const auto why = engine.devices().with(arguments.device).no_gpu) {
    throw Refusal(say("nothing-to-record", "A recording needs a GPU. {cause}", {{"cause", why->text}}));
  }

  engine.hurry();
  Recorder recorder(engine, arguments.out);
  const Stopwatch clock;
  std::size_t begun = 0;
  for (const auto& [request, part] : steps) {
    if (interrupts.token().stop_requested() || engine.lost_gpu()) break;
    show_progress(std::to_string(++begun) + "/" + std::to_string(steps.size()) + " " + request.experiment);
    if (const auto why = recorder.add(request, interrupts.token(), part))
      tell("A run of " + request.experiment + " is left out. " + why->text);
  }
  const std::string runs = std::to_string(recorder.runs());
  const std::string measurements = std::to_string(recorder.measurements());
  show_progress("");
  const std::string seconds = std::to_string(static_cast<Count>(clock.seconds()));
  if (format == Format::json) {
    print("{\"runs\":" + runs + ",\"measurements\":" + measurements + ",\"seconds\":" + seconds + "}\n");
  } else {
    print(Table{{"runs", "measurements", "seconds"}, {{runs, measurements, seconds}}}, format);
  }
  const bool stopped = interrupts.token().stop_requested() || engine.lost_gpu();
  if (recorder.has_faults()) tell("Some results were wrong or failed; show lists them.");
  if (stopped) tell("The recording was stopped; the finished points are kept.");
  return recorder.has_faults() || stopped ? exit_fault : exit_fine;
}

}  // namespace warpglass::cli
