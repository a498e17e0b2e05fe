#include "experiments/harness/gpu_host.hpp"

#include "cuda/calibration.hpp"
#include "cuda/error.hpp"
#include "measure/this_computer.hpp"

namespace warpglass {

std::optional<Message> GpuHost::note_failure(const Error& error) {
  const auto* cuda_error = dynamic_cast<const cuda::CudaError*>(&error);
  if (cuda_error == nullptr || !cuda_error->sticky()) return std::nullopt;
  lost_ = true;
  // The unknown error is no kernel's fault, and its own message has the advice.
  rule_out(cuda_error->code() == cuda::unknown_error
               ? error.message()
               : say("gpu-lost", "After CUDA error {error:plain}, only a new process can use the GPU.",
                     {{"error", cuda_error->code()}}));
  return no_gpu_;
}

Devices GpuHost::list() {
  Devices devices{.cpu = describe_cpu(), .no_gpu = no_gpu_};
  try {
    if (!no_gpu_ && !api_) api_ = cuda::system_api();
    if (!no_gpu_) devices.gpus = api_->gpus();
  } catch (const Error& error) {
    devices.no_gpu = note_failure(error).value_or(why_no_gpu_in_job(error.message()));
  }
  return devices;
}

Machine GpuHost::open_machine(const Devices& devices, int device) {
  Machine machine = devices.with(device);
  if (!machine.gpu) return machine;
  try {
    if (!open_ || device_ != device) {
      open_.reset();
      open_ = std::make_unique<OpenGpu>(*api_, device, *machine.gpu);
      device_ = device;
    }
    open_->gpu.select();
    machine.gpu->free_bytes = api_->free_bytes();
  } catch (const Error& error) {
    open_.reset();
    machine = {machine.cpu, std::nullopt, note_failure(error).value_or(error.message())};
  }
  return machine;
}

Devices GpuHost::devices() {
  Devices devices = list();
  const Machine machine = open_machine(devices, device_);
  if (machine.gpu) {
    devices.gpus[device_] = *machine.gpu;
  } else if (devices.gpus.size() == 1) {
    devices = {devices.cpu, {}, machine.no_gpu};
  }
  return devices;
}

Machine GpuHost::prepare(int device) {
  Machine machine = open_machine(list(), device);
  if (!machine.gpu) return machine;
  try {
    if (!open_->profile) open_->profile = cuda::calibrate(open_->gpu, open_->timer, machine.gpu->free_bytes);
  } catch (const Error& error) {
    // Short of memory, say, the run can do without verdicts. A lasting error must not be left for a job to
    // find.
    if (const auto lost = note_failure(error)) return {machine.cpu, std::nullopt, lost};
  }
  machine.profile = open_->profile;
  if (machine.profile) machine.ceilings = machine.profile->ceilings();
  return machine;
}

}  // namespace warpglass
