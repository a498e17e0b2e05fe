#include "experiments/engine.hpp"

#include <algorithm>
#include <ctime>

#include "cuda/error.hpp"
#include "experiments/harness/pilot.hpp"
#include "experiments/harness/runner.hpp"
#include "experiments/planner.hpp"
#include "measure/cpu.hpp"
#include "platform/host.hpp"

namespace warpglass {
namespace {

std::string utc_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%FT%TZ", gmtime_r(&now, &parts))};
}

CpuInfo describe_cpu() {
  return {platform::cpu_name(), platform::allowed_threads(), platform::available_memory(),
          prepare_openblas()};
}

/// Shares out about a second, so that a run of few variants is precise and a run of many is still quick.
SamplingRule sampling_rule(std::size_t jobs) {
  return {.budget_seconds = std::clamp(0.8 / static_cast<double>(jobs), 0.02, 0.2)};
}

Measurement not_measured(const Job& job, Status status, const Message& reason) {
  Measurement measurement = job.blank();
  measurement.status = status;
  measurement.reason = reason;
  try {
    const Workload workload = job.workload();
    const Plan plan = job.plan(workload);
    measurement.bytes = workload.bytes;
    measurement.flops = workload.flops;
    measurement.launch = plan.launch;
    measurement.notes = plan.notes;
  } catch (const Refusal&) {
    // An illegal launch, which is the reason given.
  }
  return measurement;
}

std::optional<Message> pilot(Runner& runner, const Job& job, const Machine& machine) {
  return too_slow(job, machine, [&](const Job& small) {
    const Checked checked = runner.check(small, small.workload());
    const Sample sample = checked.trial().sample();
    return sample.kernel.value_or(sample.total);
  });
}

/// Throws a Refusal for a job that should not be started.
Workload admit(Runner& runner, const Job& job, const Machine& machine) {
  Workload workload = job.workload();
  job.check_memory(workload, machine);
  if (job.on_gpu()) {
    if (const auto why = why_unavailable(machine, job.memory())) throw Refusal(*why);
  }
  if (const auto why = pilot(runner, job, machine)) throw Refusal(*why);
  return workload;
}

}  // namespace

struct Engine::State {
  Catalogue catalogue;
  std::unique_ptr<cuda::Api> api;
  std::optional<Message> no_gpu;  ///< for the rest of this process
  std::unique_ptr<OpenGpu> open;
  int open_device = -1;

  Devices list_devices() {
    Devices devices{.cpu = describe_cpu(), .no_gpu = no_gpu};
    try {
      if (!no_gpu && !api) api = cuda::system_api();
      if (!no_gpu) devices.gpus = api->gpus();
    } catch (const Error& error) {
      devices.no_gpu = error.message();
    }
    return devices;
  }

  /// Opens the GPU, and fills in its free memory. One that will not open becomes the machine's `no_gpu`.
  Machine open_machine(const Devices& devices, int device) {
    Machine machine = devices.with(device);
    if (!machine.gpu) return machine;
    try {
      if (!open || open_device != device) {
        open.reset();
        open = std::make_unique<OpenGpu>(*api, device, *machine.gpu);
        open_device = device;
      }
      open->gpu.select();
      machine.gpu->free_bytes = api->free_bytes();
    } catch (const Error& error) {
      open.reset();
      machine = {machine.cpu, std::nullopt, error.message()};
    }
    return machine;
  }

  /// Lets a CUDA error that no later call can escape end this process's use of the GPU.
  void note_failure(const Error& error, Machine& machine) {
    const auto* cuda_error = dynamic_cast<const cuda::CudaError*>(&error);
    if (cuda_error == nullptr || !cuda_error->sticky()) return;
    no_gpu = say("gpu-lost", "After CUDA error {error:plain}, only a new process can use the GPU.",
                 {{"error", cuda_error->code()}});
    machine = {machine.cpu, std::nullopt, no_gpu};
  }

  /// Refuses the whole request if one of its jobs would take too long.
  void refuse_slow_jobs(Runner& runner, const std::vector<Job>& jobs, const Machine& machine) {
    for (const Job& job : jobs) {
      try {
        admit(runner, job, machine);
      } catch (const Error& error) {
        if (is_too_slow(error.message())) throw;
        runner.forget_arrays();  // anything else comes up again when the job is measured
      }
    }
  }

  std::optional<Measurement> measure(Runner& runner, const Job& job, Machine& machine,
                                     const SamplingRule& rule, bool with_timeline,
                                     const std::stop_token& stop) {
    std::optional<Measurement> measurement;
    try {
      measurement = runner.measure(job, admit(runner, job, machine), rule, with_timeline, stop);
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
  if (use == Use::cpu_only) state_->no_gpu = say("cpu-only", "This run is on the CPU only.");
}

Engine::Engine(Catalogue catalogue, std::unique_ptr<cuda::Api> api)
    : state_(new State{std::move(catalogue), std::move(api)}) {}

Engine::~Engine() = default;

Devices Engine::devices() {
  Devices devices = state_->list_devices();
  const int device = std::max(0, state_->open_device);
  const Machine machine = state_->open_machine(devices, device);
  if (machine.gpu) {
    devices.gpus[device] = *machine.gpu;
  } else if (devices.gpus.size() == 1) {
    devices = {devices.cpu, {}, machine.no_gpu};
  }
  return devices;
}

void Engine::warm_up() {
  devices();
}

void Engine::run(const Request& request, const Sink& sink, const std::stop_token& stop) {
  const Experiment& experiment = state_->catalogue.find(request.experiment);
  Machine machine = state_->open_machine(state_->list_devices(), request.device);
  check_request(experiment, request, machine);
  const auto jobs = list_jobs(experiment, request, machine.cpu);
  Runner runner(state_->open.get(), machine.cpu.threads);
  const bool one_point = request.sweeps.empty();
  if (one_point) state_->refuse_slow_jobs(runner, jobs, machine);

  sink(Start{version(), utc_now(), Origin::live, machine, request, experiment.spec.title,
             experiment.spec.unit});
  const int total = static_cast<int>(jobs.size());
  int done = 0;
  for (const Job& job : jobs) {
    if (stop.stop_requested()) break;
    sink(Progress{done, total, job.blank().name(true)});
    const auto measurement =
        state_->measure(runner, job, machine, sampling_rule(jobs.size()), one_point, stop);
    if (!measurement) break;
    sink(*measurement);
    ++done;
  }
  sink(Finish{.cancelled = done < total});
}

}  // namespace warpglass
