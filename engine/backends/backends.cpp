#include "backends/backends.hpp"

#include "backends/launch_timing.hpp"
#include "backends/predicted_run.hpp"
#include "backends/remote/remote.hpp"
#include "backends/user_kernels.hpp"
#include "cuda/api.hpp"
#include "explain/analyst.hpp"
#include "platform/host.hpp"
#include "platform/process.hpp"

namespace warpglass {
namespace {

/// As run_predicted(). A folder's kernels are traced first, so that a wrong one gets no time.
void predict_all(const Experiment& experiment, const Request& request, const CardProfile& card,
                 const Recording* recording, const Sink& sink, const std::stop_token& stop) {
  if (!experiment.folder) return run_predicted(experiment, request, card, recording, sink, stop);
  run_folder(experiment, request, {.origin = Origin::predicted, .machine = predicted_machine(card)},
             {.card = card}, sink, stop);
}

}  // namespace

Backends::Backends(const Catalogue& catalogue)
    : Backends(catalogue, nullptr, platform::program_folder() / "warpglass-cli") {}

Backends::Backends(const Catalogue& catalogue, std::unique_ptr<cuda::Api> api, std::string cli_program)
    : catalogue_(catalogue),
      local_(catalogue, std::move(api)),
      cpu_(catalogue, Engine::Use::cpu_only),
      cli_program_(std::move(cli_program)) {
  local_.attach_in(
      [program = cli_program_](const Request& request, const Sink& sink, const std::stop_token& stop) {
        remote::run({.remote_program = program}, request, sink, stop, {"--attaching-only"});
      });
}

const Recording& Backends::recording(const std::string& name) {
  // Only a regular file has a size: a pipe, or a file that is gone, cannot be read again.
  std::error_code no_file;
  const Stamp stamp{std::filesystem::last_write_time(name, no_file),
                    std::filesystem::file_size(name, no_file)};
  auto kept = recordings_.find(name);
  if (kept == recordings_.end() || (!no_file && kept->second.first != stamp))
    kept = recordings_.insert_or_assign(name, std::pair(stamp, Recording(name))).first;
  return kept->second.second;
}

Devices Backends::devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop) {
  if (backend.is_remote()) return remote::devices(backend, waiting, stop);
  if (backend.kind == Backend::Kind::cpu) return cpu_.devices();
  if (backend.kind == Backend::Kind::recorded) {
    const Machine& machine = recording(backend.name).machine();
    return {machine.cpu, machine.gpu ? std::vector{*machine.gpu} : std::vector<GpuInfo>(), machine.no_gpu};
  }
  if (backend.kind == Backend::Kind::predicted)
    return {cpu_.devices().cpu, {find_card(backend.name, "on").gpu}};
  return local_.lost_gpu() ? remote::devices({.remote_program = cli_program_}, waiting, stop)
                           : local_.devices();
}

Backend Backends::default_for(const Request& request) {
  if (local_.lost_gpu() || !local_.devices().gpus.empty()) return {};
  const Backend recorded{
      .kind = Backend::Kind::recorded, .name = shipped_recordings().front(), .predicts_gaps = true};
  const Recording& shipped = recording(recorded.name);
  const Experiment& experiment = catalogue_.find(request.experiment);
  // With no GPU, this computer is the CPU, and its results say why.
  return shipped.has(experiment, request) || can_fill_gaps(shipped, experiment, request) ? recorded
                                                                                         : Backend{};
}

void Backends::warm_up() {
  local_.warm_up();
}

void Backends::run(const Backend& backend, const Request& request, const Sink& sink,
                   const std::stop_token& stop) {
  // The other side may be a newer version, with an experiment that this one lacks.
  const Experiment* known = catalogue_.with_id(request.experiment);
  if (backend.is_remote())
    return remote::run(backend, request, sink, stop, {}, known != nullptr ? files_of(*known) : FolderFiles());
  if (request.launch) return run_launch(cli_program_, request, sink, stop);
  const Experiment& experiment = catalogue_.find(request.experiment);
  if (backend.kind == Backend::Kind::recorded)
    return run_recorded(recording(backend.name), backend.predicts_gaps, experiment, request, sink, stop);
  const std::optional<CardProfile> card =
      backend.kind == Backend::Kind::predicted ? std::optional(find_card(backend.name, "on")) : std::nullopt;
  const auto run_rest = [&](const Request& rest, const Sink& to) {
    card ? predict_all(experiment, rest, *card, nullptr, to, stop) : run_here(backend, rest, to, stop);
  };
  run_with_edit(experiment, request, {backend.kind == Backend::Kind::local ? cli_program_ : "", card},
                run_rest, sink, stop);
}

void Backends::run_here(const Backend& backend, const Request& request, const Sink& sink,
                        const std::stop_token& stop) {
  const Experiment& experiment = catalogue_.find(request.experiment);
  if (backend.kind == Backend::Kind::local && local_.lost_gpu())
    return remote::run({.remote_program = cli_program_}, request, sink, stop, {}, files_of(experiment));
  Engine& engine = backend.kind == Backend::Kind::cpu ? cpu_ : local_;
  if (experiment.folder) {
    const Machine machine = engine.machine(request.device);
    return run_folder(experiment, request, {.machine = machine},
                      {machine.gpu ? cli_program_ : "", machine.profile}, sink, stop);
  }
  std::optional<explain::Analyst> analyst;
  const auto explained = [&](Event event) {
    if (const auto* start = std::get_if<Start>(&event); start != nullptr && start->machine.profile)
      analyst.emplace(*start->machine.profile, stop);
    if (auto* measurement = std::get_if<Measurement>(&event); measurement != nullptr && analyst)
      analyst->explain(*measurement, experiment, request.seed);
    sink(event);
  };
  engine.run(request, explained, stop);
  platform::release_free_memory();
}

void run_recorded(const Recording& recording, bool predicts_gaps, const Experiment& experiment,
                  const Request& request, const Sink& sink, const std::stop_token& stop) {
  const std::optional<CardProfile> card = predicts_gaps ? recording.machine().profile : std::nullopt;
  const auto run_rest = [&](const Request& rest, const Sink& to) {
    const bool predicts = card && ((request.edit && recording.has(experiment, rest)) ||
                                   can_fill_gaps(recording, experiment, rest));
    predicts ? predict_all(experiment, rest, *card, &recording, to, stop)
             : recording.run(experiment, rest, to);
  };
  run_with_edit(experiment, request, {.card = card}, run_rest, sink, stop);
}

}  // namespace warpglass
