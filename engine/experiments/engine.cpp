#include "experiments/engine.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "cuda/error.hpp"
#include "experiments/harness/pilot.hpp"
#include "experiments/harness/runner.hpp"
#include "experiments/planner.hpp"
#include "measure/this_computer.hpp"

namespace warpglass {
namespace {

/// Shares out half a second, so that a run of few variants is precise and a run of many is still quick.
SamplingRule sampling_rule(std::size_t jobs, double share_of_time) {
  return {.budget_seconds = std::clamp(0.5 / static_cast<double>(jobs), 0.02, 0.2) * share_of_time};
}

Measurement not_measured(const Job& job, Status status, const Message& reason) {
  Measurement measurement = job.blank();
  try {
    measurement = job.blank(job.workload());
  } catch (const Refusal&) {
    // An illegal launch, which is the reason given.
  }
  measurement.status = status;
  measurement.reason = reason;
  return measurement;
}

/// Throws a Refusal for a job that this machine cannot run.
Workload admit(const Job& job, const Machine& machine) {
  Workload workload = job.workload();
  job.check_memory(workload, machine);
  if (job.on_gpu()) {
    if (const auto why = why_unavailable(machine, job.memory())) throw Refusal(*why);
  }
  return workload;
}

/// Throws a Refusal for a job that should not be started, as it cannot run or would take too long.
void pilot(Runner& runner, const Job& job, const Machine& machine) {
  admit(job, machine);
  const auto why = too_slow(job, machine, [&](const Job& small) {
    const Checked checked = runner.check(small, small.workload());
    const Sample sample = checked.trial().sample();
    return sample.kernel.value_or(sample.total);
  });
  if (why) throw Refusal(*why);
}

/// What the helper finished, in order. `progress` hears how far it is.
std::deque<Measurement> ask(const Engine::Helper& helper, const Request& request,
                            const std::function<void(const Progress&)>& progress,
                            const std::stop_token& stop) {
  std::deque<Measurement> finished;
  bool has_gpu = false;  // a GPU in exclusive mode takes no second process
  const auto take = [&](const Event& event) {
    if (const auto* start = std::get_if<Start>(&event)) has_gpu = start->machine.gpu.has_value();
    if (!has_gpu) return;
    if (const auto* step = std::get_if<Progress>(&event)) progress(*step);
    if (const auto* measurement = std::get_if<Measurement>(&event)) finished.push_back(*measurement);
  };
  try {
    helper(request, take, stop);
  } catch (const Error&) {
    // The caller measures the rest.
  }
  return finished;
}

/// How a job's pilot went, if it has had one: null if well.
using Piloted = std::optional<std::exception_ptr>;

}  // namespace

struct Engine::State {
  Catalogue catalogue;
  GpuHost host;
  double share_of_time = 1;
  Helper helper;

  void note_failure(const Error& error, Machine& machine) {
    if (const auto lost = host.note_failure(error)) machine = {machine.cpu, std::nullopt, lost};
  }

  /// Refuses the whole request if one of its jobs would take too long. Any other error is kept for its job,
  /// and so is that one for a folder, whose run has already begun in the process that started this one.
  std::vector<Piloted> pilot_all(Runner& runner, const std::vector<Job>& jobs, Machine& machine) {
    std::vector<Piloted> outcomes;
    for (const Job& job : jobs) {
      try {
        pilot(runner, job, machine);
        outcomes.emplace_back(nullptr);
      } catch (const Error& error) {
        if (is_too_slow(error.message()) && !job.experiment->folder) throw;
        runner.forget_arrays();
        note_failure(error, machine);
        outcomes.emplace_back(std::current_exception());
      }
    }
    return outcomes;
  }

  std::optional<Measurement> measure(Runner& runner, const Job& job, const Piloted& piloted, Machine& machine,
                                     const SamplingRule& rule, bool with_timeline,
                                     const std::stop_token& stop) {
    std::optional<Measurement> measurement;
    try {
      if (!piloted) pilot(runner, job, machine);
      if (piloted && *piloted) std::rethrow_exception(*piloted);
      const Workload workload = admit(job, machine);
      measurement = runner.measure(job, workload, rule, with_timeline, stop);
    } catch (const Refusal& refusal) {
      return not_measured(job, Status::skipped, refusal.message());
    } catch (const cuda::Unavailable& missing) {
      return not_measured(job, Status::skipped, missing.message());
    } catch (const Error& error) {
      note_failure(error, machine);
      measurement = not_measured(job, Status::failed, error.message());
    } catch (const std::exception& error) {
      measurement = not_measured(job, Status::failed,
                                 say("failed", "The run failed: {cause}.", {{"cause", error.what()}}));
    }
    if (measurement && measurement->status != Status::verified) runner.forget_arrays();
    return measurement;
  }
};

Engine::Engine(Catalogue catalogue, Use use) : Engine(std::move(catalogue), nullptr) {
  if (use == Use::cpu_only) state_->host.rule_out(say("cpu-only", "This run is on the CPU only."));
}

Engine::Engine(Catalogue catalogue, std::unique_ptr<cuda::Api> api)
    : state_(new State{std::move(catalogue), GpuHost(std::move(api))}) {}

Engine::~Engine() = default;

const Catalogue& Engine::catalogue() const {
  return state_->catalogue;
}

Devices Engine::devices() {
  return state_->host.devices();
}

Machine Engine::machine(int device) {
  return state_->host.prepare(device);
}

bool Engine::lost_gpu() const {
  return state_->host.lost();
}

void Engine::hurry(double share_of_time) {
  state_->share_of_time = share_of_time;
}

void Engine::attach_in(Helper helper) {
  state_->helper = std::move(helper);
}

void Engine::warm_up() {
  if (!state_->host.prepare().gpu) return;
  try {
    cuda::Gpu& gpu = state_->host.open()->gpu;
    gpu.api().throttled_by();
    gpu.blas();
  } catch (const Error& error) {
    state_->host.note_failure(error);  // what needs cuBLAS reports any other again
  }
}

void Engine::run(const Request& request, const Sink& sink, const std::stop_token& stop, Part part) {
  const Experiment& experiment = state_->catalogue.find(request.experiment);
  Machine machine = state_->host.prepare(request.device);
  check_request(experiment, request, machine);
  auto jobs = list_jobs(experiment, request, machine);
  const SamplingRule rule = sampling_rule(jobs.size(), state_->share_of_time);
  if (part != Part::all)
    std::erase_if(jobs, [&](const Job& job) { return job.attaches() != (part == Part::attaching); });
  Runner runner(state_->host.open(), machine);
  const bool one_point = request.sweeps.empty();
  Start start{version(), utc_now(), Origin::live, machine, request};
  start.describe(experiment.spec);
  const auto piloted =
      one_point ? state_->pilot_all(runner, jobs, machine) : std::vector<Piloted>(jobs.size());

  sink(start);
  const int total = static_cast<int>(jobs.size());
  int done = 0;
  bool may_ask = part == Part::all && state_->helper;
  std::deque<Measurement> ahead;  // from the helper, and waiting for their turn
  // What the helper finished is given out even after a stop.
  for (std::size_t i = 0; i < jobs.size() && !(stop.stop_requested() && ahead.empty()); ++i) {
    const Job& job = jobs[i];
    const bool attaches = job.attaches();
    if (attaches && machine.gpu && std::exchange(may_ask, false)) {
      runner.forget_arrays();
      sink(Progress{done, total, job.blank().title(true)});
      const auto relay = [&](const Progress& step) { sink(Progress{done + step.done, total, step.label}); };
      ahead = ask(state_->helper, request, relay, stop);
      done += static_cast<int>(ahead.size());
    }
    if (attaches && !ahead.empty()) {
      sink(ahead.front());
      ahead.pop_front();
    } else if (!stop.stop_requested()) {
      sink(Progress{done, total, job.blank().title(true)});
      auto measurement = state_->measure(runner, job, piloted[i], machine, rule, one_point, stop);
      if (!measurement) continue;
      if (const auto note = one_core_job_note(); note && !job.on_gpu()) measurement->notes.push_back(*note);
      sink(*measurement);
      ++done;
    }
  }
  sink(Finish{.cancelled = done < total});
}

}  // namespace warpglass
