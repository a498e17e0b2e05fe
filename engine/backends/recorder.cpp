#include "backends/recorder.hpp"

#include "backends/predicted_run.hpp"
#include "backends/user_kernels.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "platform/process.hpp"

namespace warpglass {

Recorder::Recorder(Engine& engine, std::filesystem::path file) : engine_(&engine), file_(std::move(file)) {
  check_writable(file_);
}

std::optional<Message> Recorder::add(const Request& request, const std::stop_token& stop, Engine::Part part) {
  Results results;
  try {
    const auto take = [&](const Event& event) { results.add(event); };
    if (const Experiment& experiment = engine_->catalogue().find(request.experiment); experiment.folder) {
      const Machine machine = engine_->machine(request.device);
      run_folder(experiment, request, {.machine = machine}, {machine.gpu ? platform::program_file() : ""},
                 take, stop);
    } else {
      engine_->run(request, take, stop, part);
    }
  } catch (const Refusal& refusal) {
    return refusal.message();  // too large or too slow for this card, which the rest may not be
  }
  faulty_ = faulty_ || results.has_faults() || results.start.machine.no_gpu;
  // A run without the GPU would count as another machine's, and the whole recording would be refused.
  if (results.start.machine.no_gpu) return results.start.machine.no_gpu;
  if (runs_ == 0 ? !results.has_measured() : results.measurements.empty()) return std::nullopt;
  if (const auto& card = results.start.machine.profile)
    explain_results(results, engine_->catalogue().find(request.experiment), *card, stop);
  results.start.origin = Origin::recorded;
  (runs_ == 0 ? write_file : append_file)(file_, write_results(results));
  ++runs_;
  measurements_ += std::ssize(results.measurements);
  return std::nullopt;
}

}  // namespace warpglass
