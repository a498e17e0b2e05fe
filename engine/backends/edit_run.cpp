#include "backends/edit_run.hpp"

#include "backends/child_process.hpp"
#include "cuda/error.hpp"
#include "experiments/edits.hpp"
#include "experiments/engine.hpp"
#include "experiments/harness/job.hpp"
#include "explain/analyst.hpp"
#include "explain/edit_check.hpp"

namespace warpglass {
namespace {

Experiment built_or_refused(const Experiment& experiment, const Request& request, int architecture) {
  try {
    return edits::experiment_of(edits::build(experiment, request, architecture));
  } catch (const cuda::Unavailable& missing) {
    throw Refusal(missing.message().about("source"));
  }
}

/// The status and reason of an edit that is not timed.
std::pair<Status, Message> untimed(const explain::EditCheck& checked, bool has_gpu) {
  const Message why = checked.message();
  if (checked.has_fault())
    return {Status::failed, has_gpu ? why.inside("{message} So it was not sent to the GPU.") : why};
  if (checked.check.mismatch) return {Status::wrong, why};
  return {Status::skipped,
          say("not-timed", "Not timed: an edited kernel needs a live GPU. {trace}", {{"trace", why}})};
}

/// Emits a Measurement for each of the edit's points. Returns false if it was stopped first.
bool run_edit(const Experiment& built, const Request& request, const std::optional<std::string>& gpu_program,
              const std::optional<CardProfile>& card, const Sink& sink, const std::stop_token& stop) {
  const auto jobs = list_jobs(built, edits::edited_only(request), {});
  // Each point of a sweep has its own launch, and so its own faults. The memory mode changes nothing here.
  std::vector<explain::EditCheck> checks;
  std::map<Params, std::size_t> vetted;
  std::vector<std::size_t> check_of;
  const explain::EditCheck* fault = nullptr;
  checks.reserve(jobs.size());
  for (const Job& job : jobs) {
    Request point = request;
    point.params = job.params;
    point.params["memory"] = request.params.at("memory");
    const auto [known, is_new] = vetted.try_emplace(point.params, checks.size());
    if (is_new) checks.push_back(explain::trace_edit(built, point, stop));
    if (stop.stop_requested()) return false;
    check_of.push_back(known->second);
    if (fault == nullptr && checks.back().has_fault()) fault = &checks.back();
  }

  const bool send = gpu_program && (fault == nullptr || request.edit.value().despite_faults);
  std::size_t done = 0;
  std::optional<explain::Analyst> analyst;
  if (card) analyst.emplace(*card, stop);
  const auto relay = [&](Event event) {
    if (auto* measurement = std::get_if<Measurement>(&event)) {
      ++done;
      if (analyst) analyst->explain(*measurement, built, request.seed);
    }
    if (!std::holds_alternative<Start>(event)) sink(event);
  };
  const Message rest = send ? run_in_child(*gpu_program, request, relay, stop) : Message{};
  if (stop.stop_requested()) return done == jobs.size();
  for (; done < jobs.size(); ++done) {
    const explain::EditCheck& own = checks[check_of[done]];
    if (analyst && !gpu_program && !own.has_fault() && !own.check.mismatch) {
      sink(analyst->predict(jobs[done]));
      continue;
    }
    Measurement measurement = jobs[done].blank();
    std::tie(measurement.status, measurement.reason) =
        send ? std::pair(Status::failed, rest)
             : untimed(gpu_program && !own.has_fault() ? *fault : own, gpu_program.has_value());
    sink(measurement);
  }
  return true;
}

}  // namespace

void run_with_edit(const Experiment& experiment, const Request& request, const EditTiming& timing,
                   const std::function<void(const Request&, const Sink&)>& run_rest, const Sink& sink,
                   const std::stop_token& stop) {
  if (!request.edit) return run_rest(request, sink);
  const Experiment built =
      built_or_refused(experiment, request, timing.card ? timing.card->gpu.architecture() : 0);
  Request rest = request;
  rest.edit.reset();
  std::optional<std::string> gpu_program;
  std::optional<CardProfile> card = timing.card;
  bool finished = false;
  run_rest(rest, [&](Event event) {
    if (auto* start = std::get_if<Start>(&event)) {
      start->request.edit = request.edit;
      if (!timing.gpu_program.empty() && start->machine.gpu) {
        gpu_program = timing.gpu_program;
        card = start->machine.profile;
      }
    }
    const auto* finish = std::get_if<Finish>(&event);
    if (finish == nullptr) return sink(event);
    finished = !finish->cancelled;
  });
  sink(Finish{.cancelled = !(finished && run_edit(built, request, gpu_program, card, sink, stop))});
}

void time_edit_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                    const std::stop_token& stop) {
  const Machine machine = Engine(catalogue).devices().with(request.device);
  if (!machine.gpu) throw Refusal(machine.no_gpu.value());
  Engine engine(
      {{built_or_refused(catalogue.find(request.experiment), request, machine.gpu->architecture())}});
  engine.run(edits::edited_only(request), sink, stop);
}

}  // namespace warpglass
