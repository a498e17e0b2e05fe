#include "gui/state/user_program.hpp"

#include "backends/predicted_run.hpp"
#include "compiler/installer.hpp"
#include "explain/real_launch.hpp"
#include "model/stopwatch.hpp"
#include "platform/host.hpp"

namespace warpglass::gui {

void UserProgram::run(const std::string& text, const std::optional<CardProfile>& card) {
  cancel();
  stop_ = {};
  text_ = text;
  run_ = std::make_shared<const Run>();
  isRunning_ = true;
  jobs_.replace([this, text, card, stop = stop_.get_token()](const JobQueue::Job& job) {
    work(job, text, card ? *card : usual_card(), stop);
  });
  chosen_ = -1;
  launch_ = {.problem = say("program-running", "The program is still running.")};
  emit changed();
}

void UserProgram::work(const JobQueue::Job& job, const std::string& text, const CardProfile& card,
                       const std::stop_token& stop) {
  constexpr double secondsBetweenNews = 0.25;
  Run run;
  Stopwatch sinceNews;
  const ProgramListener listen = [&](const platform::Process::Output& more, const ProgramReport& soFar) {
    run.output += more.out + more.err;
    if (run.output.size() > mostOutputBytes)
      run.output.replace(0, run.output.size() - mostOutputBytes + 4, "…\n");
    if (sinceNews.seconds() < secondsBetweenNews) return;
    sinceNews = {};
    job.post(
        [this, news = std::make_shared<const Run>(Run{run.built, {.progress = soFar.progress}, run.output})] {
          run_ = news;
          emit progressed();
        });
  };
  const auto failure = failure_of([&] {
    run.built = compiler::build_program({{file_, text}}, {card.gpu.architecture()}, stop);
    if (run.built.failure) return;
    const ProgramSettings settings{
        .card = card, .threads = platform::allowed_threads(), .save_folder = run.built.folder->path()};
    run.report = run_program(run.built, {settings}, listen, stop);
  });
  if (failure) run.built.failure = failure;
  job.post([this, ended = std::make_shared<const Run>(std::move(run))] {
    run_ = ended;
    isRunning_ = false;
    choose(0);
  });
}

Message UserProgram::status() const {
  if (built().failure) return *built().failure;
  if (!isRunning_) return report().outcome();
  if (built().program.empty()) return say("program-compiling", "Compiling…");
  return report().progress.value_or(say("program-running", "The program is still running."));
}

void UserProgram::choose(int launch) {
  chosen_ = launch;
  launch_ = {};
  launch_.problem = failure_of([&] {
    if (const auto& failure = built().failure; failure && compiler::wants_compiler(*failure))
      throw Refusal(*failure);
    if (launch >= std::ssize(report().launches))
      throw Refusal(say("no-launch", "The program launched no kernel of its own."));
    const ProgramLaunch& made = report().launches[launch];
    launch_.setup = std::make_shared<const explain::LaunchSetup>(
        explain::setup_of(made, built().texts.at(made.kernel_file), built().folder));
    launch_.outputs = std::make_shared<const explain::Outputs>(explain::outputs_of(made));
  });
  emit changed();
}

}  // namespace warpglass::gui
