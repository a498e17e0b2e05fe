#include "backends/backends.hpp"

#include "backends/edit_run.hpp"
#include "backends/launch_timing.hpp"
#include "backends/remote/remote.hpp"
#include "cuda/api.hpp"
#include "platform/host.hpp"
#include "platform/process.hpp"

namespace warpglass {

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
  return local_.lost_gpu() ? remote::devices({.remote_program = cli_program_}, waiting, stop)
                           : local_.devices();
}

Backend Backends::default_for(const Request& request) {
  if (local_.lost_gpu() || !local_.devices().gpus.empty()) return {};
  const Backend recorded{Backend::Kind::recorded, shipped_recordings().front()};
  // With no GPU, this computer is the CPU, and its results say why.
  return recording(recorded.name).has(catalogue_.find(request.experiment), request) ? recorded : Backend{};
}

void Backends::warm_up() {
  local_.warm_up();
}

void Backends::run(const Backend& backend, const Request& request, const Sink& sink,
                   const std::stop_token& stop) {
  if (backend.is_remote()) return remote::run(backend, request, sink, stop);
  if (request.launch) return run_launch(cli_program_, request, sink, stop);
  if (request.edit) return run_with_edit(backend, request, sink, stop);
  if (backend.kind == Backend::Kind::recorded)
    return recording(backend.name).run(catalogue_.find(request.experiment), request, sink);
  if (backend.kind == Backend::Kind::local && local_.lost_gpu())
    return remote::run({.remote_program = cli_program_}, request, sink, stop);
  (backend.kind == Backend::Kind::cpu ? cpu_ : local_).run(request, sink, stop);
  platform::release_free_memory();
}

void Backends::run_with_edit(const Backend& backend, const Request& request, const Sink& sink,
                             const std::stop_token& stop) {
  const EditRun edit(catalogue_.find(request.experiment), request);
  Request rest = request;
  rest.edit.reset();
  std::optional<std::string> gpu_program;
  bool finished = false;
  const auto relay = [&](Event event) {
    if (auto* start = std::get_if<Start>(&event)) {
      start->request.edit = request.edit;
      if (backend.kind == Backend::Kind::local && start->machine.gpu) gpu_program = cli_program_;
    }
    const auto* finish = std::get_if<Finish>(&event);
    if (finish == nullptr) return sink(event);
    finished = !finish->cancelled;
  };
  run(backend, rest, relay, stop);
  sink(Finish{.cancelled = !(finished && edit.run(gpu_program, sink, stop))});
}

}  // namespace warpglass
