#include "backends/predicted_run.hpp"

#include <algorithm>

#include "backends/shipped.hpp"
#include "experiments/engine.hpp"
#include "experiments/planner.hpp"
#include "explain/analyst.hpp"
#include "measure/this_computer.hpp"
#include "model/card_file.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "model/text.hpp"
#include "platform/in_order.hpp"

namespace warpglass {
namespace {

/// One line of a chart must not join the times of two CPUs, so the recording's serve for all points or for
/// none.
bool has_most_cpu_times(const Recording& recording, const Experiment& experiment, const Request& request) {
  Count balance = 0;
  for (const Job& job : list_jobs(experiment, request, recording.machine())) {
    if (!job.on_gpu()) balance += recording.find(job) ? 1 : -1;
  }
  return balance >= 0;
}

/// Returns false if it was stopped first.
bool measure_cpu(const Experiment& experiment, Request request, const std::vector<Job>& jobs,
                 const Sink& sink, const std::stop_token& stop) {
  std::erase_if(request.variants,
                [&](const std::string& id) { return experiment.spec.variant(id).role != Role::baseline; });
  if (request.variants.empty()) return true;
  bool finished = true;
  const auto relay = [&](Event event) {
    if (const auto* finish = std::get_if<Finish>(&event)) finished = !finish->cancelled;
    if (auto* measurement = std::get_if<Measurement>(&event)) measurement->origin = Origin::live;
    if (std::holds_alternative<Measurement>(event) || std::holds_alternative<Progress>(event)) sink(event);
  };
  try {
    request.device = 0;
    Engine({{experiment}}, Engine::Use::cpu_only).run(request, relay, stop);
  } catch (const Refusal& too_large) {
    // What is too much for this computer may still be predicted for the card.
    for (const Job& job : jobs) {
      Measurement skipped = job.blank();
      skipped.reason = too_large.message();
      if (!job.on_gpu()) sink(skipped);
    }
  }
  return finished;
}

}  // namespace

CardProfile find_card(const std::string& name_or_file, const std::string& field) {
  if (const auto text = shipped_text(name_or_file))
    return parse_runs(text->substr(0, text->find('\n'))).front().start.machine.profile.value();
  std::error_code ignored;
  if (!std::filesystem::exists(name_or_file, ignored)) {
    throw Refusal(say("no-card",
                      "“{typed}” is neither a file nor one of the measured cards: {choices}. For another "
                      "card, run warpglass-cli calibrate on it.",
                      {{"typed", printable(name_or_file)}, {"choices", join(shipped_recordings(), ", ")}})
                      .about(field));
  }
  return about_field(field, [&] {
    const std::string bytes = read_file(name_or_file);
    std::vector<Results> runs;
    if (failure_of([&] { runs = read_runs(bytes); })) {
      try {
        return read_card(bytes);
      } catch (const Refusal& refusal) {
        throw Refusal(cannot_open(name_or_file, refusal.message()));
      }
    }
    if (const auto& profile = runs.front().start.machine.profile) return *profile;
    throw Refusal(say("no-profile",
                      "{file} holds no profile of its card. Make one with warpglass-cli calibrate.",
                      {{"file", printable(name_or_file)}}));
  });
}

const CardProfile& usual_card() {
  static const CardProfile card = find_card(shipped_recordings().front(), "gpu");
  return card;
}

Machine predicted_machine(const CardProfile& card) {
  return {describe_cpu(), card.gpu, {}, card.ceilings(), card};
}

bool can_fill_gaps(const Recording& recording, const Experiment& experiment, const Request& request) {
  if (!recording.machine().profile || failure_of([&] { check_against(experiment.spec, request); }))
    return false;
  return std::ranges::any_of(list_jobs(experiment, request, {}), [&](const Job& job) {
    return job.on_gpu() && !recording.find(job) && !explain::why_unpredictable(job);
  });
}

void run_predicted(const Experiment& experiment, const Request& request, const CardProfile& card,
                   const Recording* recording, const Sink& sink, const std::stop_token& stop) {
  check_request(experiment, request, {.gpu = card.gpu});
  const bool cpu_is_recorded = recording != nullptr && has_most_cpu_times(*recording, experiment, request);
  Start start{version(), utc_now(), Origin::predicted, predicted_machine(card), request};
  const int threads = start.machine.cpu.threads;
  if (cpu_is_recorded) start.machine.cpu = recording->machine().cpu;
  start.describe(experiment.spec);
  sink(start);

  const std::vector<Job> all = list_jobs(experiment, request, start.machine);
  std::vector<Job> jobs = all;
  std::erase_if(jobs, [&](const Job& job) { return !job.on_gpu() && !cpu_is_recorded; });
  explain::Analyst analyst(card, stop);
  const auto answer = [&](std::size_t number) {
    const Job& job = jobs[number];
    std::optional<Measurement> known = recording != nullptr ? recording->find(job) : std::nullopt;
    if (!known) return job.on_gpu() ? analyst.predict(job) : not_recorded(job);
    if (known->seconds) known->origin = Origin::recorded;
    if (!request.sweeps.empty()) known->spans.clear();
    return *known;
  };
  platform::compute_in_order(jobs.size(), threads, answer, [&](const Measurement& measurement) {
    if (!stop.stop_requested()) sink(measurement);
    return !stop.stop_requested();
  });
  const bool finished =
      !stop.stop_requested() && (cpu_is_recorded || measure_cpu(experiment, request, all, sink, stop));
  sink(Finish{.cancelled = !finished});
}

void explain_results(Results& results, const Experiment& experiment, const CardProfile& card,
                     const std::stop_token& stop) {
  explain::Analyst analyst(card, stop);
  const auto explain_one = [&](std::size_t number) {
    analyst.explain(results.measurements[number], experiment, results.start.request.seed);
    return true;
  };
  platform::compute_in_order(results.measurements.size(), describe_cpu().threads, explain_one,
                             [&](bool) { return !stop.stop_requested(); });
}

}  // namespace warpglass
