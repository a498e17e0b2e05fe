#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/card.hpp"
#include "model/memory_mode.hpp"
#include "model/message.hpp"

namespace warpglass {

struct Machine {
  CpuInfo cpu;
  std::optional<GpuInfo> gpu;
  std::optional<Message> no_gpu;  ///< why there is no `gpu`
  std::optional<Ceilings> ceilings;
  std::optional<CardProfile> profile = {};

  bool operator==(const Machine&) const = default;
};

/// All that a computer has.
struct Devices {
  CpuInfo cpu;
  std::vector<GpuInfo> gpus;
  std::optional<Message> no_gpu;  ///< why `gpus` is empty

  /// The CPU with one of the GPUs. Throws a Refusal if there are GPUs, but not that one.
  Machine with(int device) const;
};

/// Why this machine cannot use a memory mode, if it cannot.
std::optional<Message> why_unavailable(const Machine& machine, MemoryMode mode);

/// A card known by its data sheet, such as `h100`, to plan against. Throws a Refusal for other names.
GpuInfo described_gpu(const std::string& name);

}  // namespace warpglass
