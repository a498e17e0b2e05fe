#include "places/edit_run.hpp"

#include "cuda/error.hpp"
#include "edits/edited.hpp"
#include "edits/vet.hpp"
#include "experiments/engine.hpp"
#include "experiments/harness/job.hpp"
#include "remote/remote.hpp"
#include "remote/time_limit.hpp"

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
std::pair<Status, Message> untimed(const edits::Vetting& vetting, bool has_gpu) {
  Message why = vetting.message();
  if (vetting.has_fault()) {
    if (has_gpu) why.text += " So it was not sent to the GPU.";
    return {Status::failed, why};
  }
  if (vetting.check.mismatch) return {Status::wrong, why};
  return {Status::skipped,
          say("not-timed", "Not timed: an edited kernel needs a live GPU. {trace}", {{"trace", why.text}})};
}

}  // namespace

EditRun::EditRun(const Experiment& experiment, const Request& request)
    : built_(built_or_refused(experiment, request, 0)), request_(request) {}

bool EditRun::run(const std::optional<std::string>& gpu_program, const Sink& sink,
                  const std::stop_token& stop) const {
  const auto jobs = list_jobs(built_, edits::edited_only(request_), {});
  // Each point of a sweep has its own launch, and so its own faults. The memory mode changes nothing here.
  std::vector<edits::Vetting> vettings;
  std::map<Params, std::size_t> vetted;
  std::vector<std::size_t> vetting_of;
  const edits::Vetting* fault = nullptr;
  vettings.reserve(jobs.size());
  for (const Job& job : jobs) {
    Request point = request_;
    point.params = job.params;
    point.params["memory"] = request_.params.at("memory");
    const auto [known, is_new] = vetted.try_emplace(point.params, vettings.size());
    if (is_new) vettings.push_back(edits::vet(built_, point, stop));
    if (stop.stop_requested()) return false;
    vetting_of.push_back(known->second);
    if (fault == nullptr && vettings.back().has_fault()) fault = &vettings.back();
  }

  const bool send = gpu_program && (fault == nullptr || request_.edit.value().despite_faults);
  Message rest;
  std::size_t done = send ? time_in_child(*gpu_program, sink, stop, rest) : 0;
  if (stop.stop_requested()) return done == jobs.size();
  for (; done < jobs.size(); ++done) {
    const edits::Vetting& own = vettings[vetting_of[done]];
    Measurement measurement = jobs[done].blank();
    std::tie(measurement.status, measurement.reason) =
        send ? std::pair(Status::failed, rest)
             : untimed(gpu_program && !own.has_fault() ? *fault : own, gpu_program.has_value());
    sink(measurement);
  }
  return true;
}

std::size_t EditRun::time_in_child(const std::string& program, const Sink& sink, const std::stop_token& stop,
                                   Message& rest) const {
  const double seconds = request_.edit.value().time_limit;
  remote::TimeLimit limit(std::chrono::duration<double>(seconds), stop);
  std::size_t measured = 0;
  const auto relay = [&](const Event& event) {
    limit.renew();
    if (std::holds_alternative<Measurement>(event)) ++measured;
    if (std::holds_alternative<Measurement>(event) || std::holds_alternative<Progress>(event)) sink(event);
  };
  rest = say("child-ended", "The process that ran it ended early.");
  try {
    remote::run({.remote_program = program}, request_, relay, limit.token(), {"--edit-only"});
  } catch (const Error& error) {
    rest = say("child-failed", "The process that ran it failed. {cause}", {{"cause", error.message().text}});
  }
  if (limit.expired()) {
    rest = say("time-limit",
               "It gave no result within {limit:seconds}, so its process was ended. Does a loop never end?",
               {{"limit", seconds}});
  }
  return measured;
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
