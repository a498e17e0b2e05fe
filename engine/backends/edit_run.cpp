#include "backends/edit_run.hpp"

#include "backends/child_process.hpp"
#include "cuda/error.hpp"
#include "experiments/edits.hpp"
#include "experiments/engine.hpp"
#include "experiments/harness/job.hpp"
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

}  // namespace

EditRun::EditRun(const Experiment& experiment, const Request& request)
    : built_(built_or_refused(experiment, request, 0)), request_(request) {}

bool EditRun::run(const std::optional<std::string>& gpu_program, const Sink& sink,
                  const std::stop_token& stop) const {
  const auto jobs = list_jobs(built_, edits::edited_only(request_), {});
  // Each point of a sweep has its own launch, and so its own faults. The memory mode changes nothing here.
  std::vector<explain::EditCheck> checks;
  std::map<Params, std::size_t> vetted;
  std::vector<std::size_t> check_of;
  const explain::EditCheck* fault = nullptr;
  checks.reserve(jobs.size());
  for (const Job& job : jobs) {
    Request point = request_;
    point.params = job.params;
    point.params["memory"] = request_.params.at("memory");
    const auto [known, is_new] = vetted.try_emplace(point.params, checks.size());
    if (is_new) checks.push_back(explain::trace_edit(built_, point, stop));
    if (stop.stop_requested()) return false;
    check_of.push_back(known->second);
    if (fault == nullptr && checks.back().has_fault()) fault = &checks.back();
  }

  const bool send = gpu_program && (fault == nullptr || request_.edit.value().despite_faults);
  std::size_t done = 0;
  const auto relay = [&](const Event& event) {
    if (std::holds_alternative<Measurement>(event)) ++done;
    if (!std::holds_alternative<Start>(event)) sink(event);
  };
  const Message rest = send ? run_in_child(*gpu_program, request_, relay, stop) : Message{};
  if (stop.stop_requested()) return done == jobs.size();
  for (; done < jobs.size(); ++done) {
    const explain::EditCheck& own = checks[check_of[done]];
    Measurement measurement = jobs[done].blank();
    std::tie(measurement.status, measurement.reason) =
        send ? std::pair(Status::failed, rest)
             : untimed(gpu_program && !own.has_fault() ? *fault : own, gpu_program.has_value());
    sink(measurement);
  }
  return true;
}

void time_edit_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                    const std::stop_token& stop) {
  const Machine machine = Engine(catalogue).devices().with(request.device);
  if (!machine.gpu) throw Refusal(machine.no_gpu.value());
  Engine engine({{built_or_refused(catalogue.find(request.experiment), request,
                                   10 * machine.gpu->major + machine.gpu->minor)}});
  engine.run(edits::edited_only(request), sink, stop);
}

}  // namespace warpglass
