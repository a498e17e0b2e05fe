#include "experiments/harness/gpu_host.hpp"

#include "cuda/ceilings.hpp"
#include "measure/openblas.hpp"
#include "platform/host.hpp"

namespace warpglass {

Devices GpuHost::list() {
  Devices devices{.cpu = {platform::cpu_name(), platform::allowed_threads(), platform::available_memory(),
                          prepare_openblas(), platform::last_cache_bytes()},
                  .no_gpu = no_gpu_};
  try {
    if (!no_gpu_ && !api_) api_ = cuda::system_api();
    if (!no_gpu_) devices.gpus = api_->gpus();
  } catch (const Error& error) {
    devices.no_gpu = error.message();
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
    machine = {machine.cpu, std::nullopt, error.message()};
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
    if (!open_->ceilings)
      open_->ceilings = cuda::measure_ceilings(open_->gpu, open_->timer, machine.gpu->free_bytes);
  } catch (const Error&) {
    // Short of memory, say. The run can do without verdicts, and reports a lasting error itself.
  }
  machine.ceilings = open_->ceilings;
  return machine;
}

}  // namespace warpglass
