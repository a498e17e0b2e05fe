#pragma once

#include <optional>
#include <string>

#include "platform/library.hpp"

namespace warpglass::cuda {

/// Asks NVML, which comes with the driver, why a GPU is running below its clocks.
class ThrottleWatch {
 public:
  ThrottleWatch();

  /// `power`, `heat` or `hardware`. Nothing if it is not throttled, or if NVML cannot tell.
  std::optional<std::string> cause(const char* pci_bus_id) const;

 private:
  std::optional<platform::Library> library_;
};

}  // namespace warpglass::cuda
