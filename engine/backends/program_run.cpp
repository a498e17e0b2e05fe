#include "backends/program_run.hpp"

#include <fstream>

#include "model/files.hpp"
#include "model/stopwatch.hpp"
#include "platform/environment.hpp"

namespace warpglass {
namespace {

/// Reads the lines of a file as another process adds them.
class EventReader {
 public:
  explicit EventReader(const std::string& file) : in_(file) {}

  void read_into(ProgramReport& report) {
    for (std::string more; std::getline(in_, more);) {
      line_ += more;
      // A program that overwrites its own memory may damage a line. The others still count.
      if (!in_.eof()) failure_of([&] { report.take(std::exchange(line_, {})); });
    }
    in_.clear();
  }

 private:
  std::ifstream in_;
  std::string line_;
};

std::unique_ptr<platform::Process> start_program(const compiler::BuiltProgram& built, const ProgramRun& run,
                                                 const std::string& settings_file) {
  std::vector<std::string> words = run.arguments;
  words.insert(words.begin(), built.program.string());
  std::string libraries = std::filesystem::absolute(built.runtime).parent_path().string();
  if (const std::string others = platform::variable("LD_LIBRARY_PATH").value_or(""); !others.empty())
    libraries.append(":").append(others);
  using Input = platform::Process::Input;
  try {
    return std::make_unique<platform::Process>(
        words,
        std::map<std::string, std::string>{{ProgramSettings::variable, settings_file},
                                           {"LD_LIBRARY_PATH", libraries}},
        run.reads_our_input ? Input::ours : Input::pipe);
  } catch (const std::system_error& error) {
    throw Error(say("program-not-started", "Cannot start {program}: {cause}.",
                    {{"program", built.program.string()}, {"cause", error.code().message()}}));
  }
}

}  // namespace

ProgramReport run_program(const compiler::BuiltProgram& built, ProgramRun run, const ProgramListener& listen,
                          const std::stop_token& stop) {
  constexpr double seconds_to_end = 3;
  constexpr int killed = 128 + 9;
  const std::string settings_file = built.folder->path() + "/settings.json";
  run.settings.facts = built.facts;
  run.settings.events_file = built.folder->path() + "/events.jsonl";
  write_file(run.settings.events_file, "");
  write_file(settings_file, write_program_settings(run.settings));

  ProgramReport report{.gpu = run.settings.card.gpu.short_name()};
  EventReader events(run.settings.events_file);
  const auto child = start_program(built, run, settings_file);
  child->close_input();
  std::size_t written = 0;
  std::optional<Stopwatch> ending;
  while (!child->status() && !(ending && ending->seconds() > seconds_to_end)) {
    platform::Process::Output output = child->exchange(std::chrono::milliseconds(50));
    if (written > most_program_output) output = {};
    written += output.out.size() + output.err.size();
    events.read_into(report);
    listen(output, report);
    if (ending || (!stop.stop_requested() && written <= most_program_output)) continue;
    child->terminate();
    ending.emplace();
  }
  events.read_into(report);
  report.exit_status = child->status().value_or(killed);
  report.was_cancelled = ending && stop.stop_requested();
  report.progress.reset();
  if (written > most_program_output) {
    const Place place = report.calls.empty() ? Place() : report.calls.back().place;
    report.findings.push_back(
        {"output-limit",
         {place.file, 0},
         say("output-limit",
             "The program was stopped after it had printed {limit:bytes}. Does a loop that prints ever end?",
             {{"limit", most_program_output}})});
  }
  return report;
}

}  // namespace warpglass
