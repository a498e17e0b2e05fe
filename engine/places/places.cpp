#include "places/places.hpp"

#include "cuda/api.hpp"
#include "places/edit_run.hpp"
#include "platform/host.hpp"
#include "platform/process.hpp"
#include "remote/remote.hpp"

namespace warpglass {

Places::Places(const Catalogue& catalogue)
    : Places(catalogue, nullptr, platform::program_folder() / "warpglass-cli") {}

Places::Places(const Catalogue& catalogue, std::unique_ptr<cuda::Api> api, std::string cli_program)
    : catalogue_(catalogue),
      local_(catalogue, std::move(api)),
      cpu_(catalogue, Engine::Use::cpu_only),
      cli_program_(std::move(cli_program)) {
  local_.attach_in(
      [program = cli_program_](const Request& request, const Sink& sink, const std::stop_token& stop) {
        remote::run({.remote_program = program}, request, sink, stop, {"--attaching-only"});
      });
}

const Recording& Places::recording(const std::string& name) {
  // Only a regular file has a size: a pipe, or a file that is gone, cannot be read again.
  std::error_code no_file;
  const Stamp stamp{std::filesystem::last_write_time(name, no_file),
                    std::filesystem::file_size(name, no_file)};
  auto kept = recordings_.find(name);
  if (kept == recordings_.end() || (!no_file && kept->second.first != stamp))
    kept = recordings_.insert_or_assign(name, std::pair(stamp, Recording(name))).first;
  return kept->second.second;
}

Devices Places::devices(const Place& place, const Sink& waiting, const std::stop_token& stop) {
  if (place.is_remote()) return remote::devices(place, waiting, stop);
  if (place.kind == Place::Kind::cpu) return cpu_.devices();
  if (place.kind == Place::Kind::recorded) {
    const Machine& machine = recording(place.name).machine();
    return {machine.cpu, machine.gpu ? std::vector{*machine.gpu} : std::vector<GpuInfo>(), machine.no_gpu};
  }
  return local_.lost_gpu() ? remote::devices({.remote_program = cli_program_}, waiting, stop)
                           : local_.devices();
}

Place Places::default_for(const Request& request) {
  if (local_.lost_gpu() || !local_.devices().gpus.empty()) return {};
  const Place recorded{Place::Kind::recorded, shipped_recordings().front()};
  // With no GPU, this computer is the CPU, and its results say why.
  return recording(recorded.name).has(catalogue_.find(request.experiment), request) ? recorded : Place{};
}

void Places::warm_up() {
  local_.warm_up();
}

void Places::run(const Place& place, const Request& request, const Sink& sink, const std::stop_token& stop) {
  if (place.is_remote()) return remote::run(place, request, sink, stop);
  if (request.edit) return run_with_edit(place, request, sink, stop);
  if (place.kind == Place::Kind::recorded)
    return recording(place.name).run(catalogue_.find(request.experiment), request, sink);
  if (place.kind == Place::Kind::local && local_.lost_gpu())
    return remote::run({.remote_program = cli_program_}, request, sink, stop);
  (place.kind == Place::Kind::cpu ? cpu_ : local_).run(request, sink, stop);
  platform::release_free_memory();
}

void Places::run_with_edit(const Place& place, const Request& request, const Sink& sink,
                           const std::stop_token& stop) {
  const EditRun edit(catalogue_.find(request.experiment), request);
  Request rest = request;
  rest.edit.reset();
  std::optional<std::string> gpu_program;
  bool finished = false;
  const auto relay = [&](Event event) {
    if (auto* start = std::get_if<Start>(&event)) {
      start->request.edit = request.edit;
      if (place.kind == Place::Kind::local && start->machine.gpu) gpu_program = cli_program_;
    }
    const auto* finish = std::get_if<Finish>(&event);
    if (finish == nullptr) return sink(event);
    finished = !finish->cancelled;
  };
  run(place, rest, relay, stop);
  sink(Finish{.cancelled = !(finished && edit.run(gpu_program, sink, stop))});
}

}  // namespace warpglass
