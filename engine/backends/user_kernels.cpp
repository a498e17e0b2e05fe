#include "backends/user_kernels.hpp"

#include <algorithm>

#include "backends/child_process.hpp"
#include "cuda/error.hpp"
#include "experiments/edits.hpp"
#include "experiments/engine.hpp"
#include "experiments/folders/folder.hpp"
#include "experiments/harness/job.hpp"
#include "experiments/planner.hpp"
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

/// The status and reason of a kernel that is not timed.
std::pair<Status, Message> untimed(const explain::EditCheck& checked, bool has_gpu) {
  const Message why = checked.message();
  if (checked.is_unsafe())
    return {Status::failed, has_gpu ? why.inside("{message} So it was not sent to the GPU.") : why};
  if (checked.check.mismatch) return {Status::wrong, why};
  return {Status::skipped,
          say("not-timed", "Not timed: your own kernel needs a live GPU. {trace}", {{"trace", why}})};
}

/// A job, with what the tracer made of it.
struct Vetted {
  Job job;
  std::shared_ptr<const explain::EditCheck> checked;
};

/// Each point of a sweep has its own launch, and so its own faults. The memory mode changes nothing here.
std::vector<Vetted> vet(const Experiment& experiment, const Request& request, const std::stop_token& stop) {
  std::vector<Vetted> all;
  std::map<std::pair<Params, std::string>, std::shared_ptr<const explain::EditCheck>> known;
  for (const Job& job : list_jobs(experiment, request, {})) {
    Request point = request;
    point.params = job.params;
    point.params["memory"] = request.params.at("memory");
    auto& checked = known[{point.params, job.variant->id}];
    if (!checked)
      checked =
          std::make_shared<explain::EditCheck>(explain::trace_edit(experiment, point, stop, job.variant->id));
    if (stop.stop_requested()) break;
    all.push_back({job, checked});
  }
  return all;
}

/// Emits a Measurement for each point of the request's edit, or with none of its variants. Returns false if
/// it was stopped first.
bool run_vetted(const Experiment& built, const Request& request, const EditTiming& timing, const Sink& sink,
                const std::stop_token& stop) {
  std::vector<Vetted> all = vet(built, request.edit ? edits::edited_only(request) : request, stop);
  if (stop.stop_requested()) return false;
  // A variant with a fault at any point is kept from the GPU at all of them.
  const bool has_gpu = !timing.gpu_program.empty();
  std::map<std::string, std::shared_ptr<const explain::EditCheck>> faults;
  for (const Vetted& each : all) {
    if (each.checked->is_unsafe() && !request.edit.value_or(Edit()).despite_faults)
      faults.try_emplace(each.job.variant->id, each.checked);
  }
  const auto is_sent = [&](const Vetted& each) { return has_gpu && !faults.contains(each.job.variant->id); };
  std::stable_partition(all.begin(), all.end(), is_sent);
  Request sent = request;
  if (!request.edit) std::erase_if(sent.variants, [&](const std::string& id) { return faults.contains(id); });

  std::size_t done = 0;
  std::optional<explain::Analyst> analyst;
  if (timing.card) analyst.emplace(*timing.card, stop);
  const auto relay = [&](Event event) {
    if (auto* measurement = std::get_if<Measurement>(&event)) {
      ++done;
      if (analyst) analyst->explain(*measurement, built, request.seed);
    }
    if (!std::holds_alternative<Start>(event)) sink(event);
  };
  const Message rest =
      is_sent(all.front()) ? run_in_child(timing.gpu_program, sent, files_of(built), relay, stop) : Message{};
  for (; done < all.size() && !stop.stop_requested(); ++done) {
    const auto& [job, own] = all[done];
    Measurement measurement = job.blank();
    if (is_sent(all[done])) {
      std::tie(measurement.status, measurement.reason) = std::pair(Status::failed, rest);
    } else if (analyst && !has_gpu && !own->is_unsafe() && !own->check.mismatch) {
      measurement = analyst->predict(job);
    } else {
      std::tie(measurement.status, measurement.reason) =
          untimed(has_gpu && !own->is_unsafe() ? *faults.at(job.variant->id) : *own, has_gpu);
    }
    if (stop.stop_requested()) break;
    sink(measurement);
  }
  return done == all.size();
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
  EditTiming found{.card = timing.card};
  bool finished = false;
  run_rest(rest, [&](Event event) {
    if (auto* start = std::get_if<Start>(&event)) {
      start->request.edit = request.edit;
      if (!timing.gpu_program.empty() && start->machine.gpu)
        found = {timing.gpu_program, start->machine.profile};
    }
    const auto* finish = std::get_if<Finish>(&event);
    if (finish == nullptr) return sink(event);
    finished = !finish->cancelled;
  });
  sink(Finish{.cancelled = !(finished && run_vetted(built, request, found, sink, stop))});
}

void run_folder(const Experiment& experiment, const Request& request, Start start, const EditTiming& timing,
                const Sink& sink, const std::stop_token& stop) {
  check_request(experiment, request, {.gpu = start.machine.gpu});
  start.version = version();
  start.date = utc_now();
  start.request = request;
  start.describe(experiment.spec);
  sink(start);
  bool is_first = true;
  const auto noted = [&](Event event) {
    auto* measurement = std::get_if<Measurement>(&event);
    if (measurement != nullptr && std::exchange(is_first, false)) {
      measurement->notes.push_back(
          say("no-cpu-baseline", "There is no CPU time, since an experiment in a folder runs no host code."));
    }
    sink(event);
  };
  sink(Finish{.cancelled = !run_vetted(experiment, request, timing, noted, stop)});
}

const FolderFiles& files_of(const Experiment& experiment) {
  static const FolderFiles none;
  return experiment.folder ? experiment.folder->files : none;
}

void time_user_kernels_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                            const std::stop_token& stop) {
  const Machine machine = Engine(catalogue).devices().with(request.device);
  if (!machine.gpu) throw Refusal(machine.no_gpu.value());
  const int architecture = machine.gpu->architecture();
  if (const auto folder = catalogue.find(request.experiment).folder)
    catalogue.open(folder->files, architecture);
  const Experiment& experiment = catalogue.find(request.experiment);
  Engine engine({{request.edit ? built_or_refused(experiment, request, architecture) : experiment}});
  engine.run(request.edit ? edits::edited_only(request) : request, sink, stop);
}

}  // namespace warpglass
