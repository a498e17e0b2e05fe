#include "cuda/toolkit/throttle.hpp"

// A toolkit may lack nvml.h, so the three signatures are spelled out here. Each gives 0 for success.
namespace warpglass::cuda {

ThrottleWatch::ThrottleWatch() : library_(platform::Library::load({"libnvidia-ml.so.1"})) {
  auto* initialize = library_ ? library_->find<int()>("nvmlInit_v2") : nullptr;
  if (initialize == nullptr || initialize() != 0) library_.reset();
}

std::optional<std::string> ThrottleWatch::cause(const char* pci_bus_id) const {
  if (!library_) return std::nullopt;
  auto* find_device = library_->find<int(const char*, void**)>("nvmlDeviceGetHandleByPciBusId_v2");
  auto* get_reasons =
      library_->find<int(void*, unsigned long long*)>("nvmlDeviceGetCurrentClocksThrottleReasons");
  void* device = nullptr;
  unsigned long long reasons = 0;
  if (find_device == nullptr || get_reasons == nullptr || find_device(pci_bus_id, &device) != 0 ||
      get_reasons(device, &reasons) != 0) {
    return std::nullopt;
  }
  constexpr unsigned long long power = 0x4 | 0x80;
  constexpr unsigned long long heat = 0x20 | 0x40;
  constexpr unsigned long long slowdown = 0x8;
  if ((reasons & heat) != 0) return "heat";
  if ((reasons & power) != 0) return "power";
  if ((reasons & slowdown) != 0) return "hardware";
  return std::nullopt;
}

}  // namespace warpglass::cuda
