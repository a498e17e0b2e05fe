#include "model/machine.hpp"

#include "model/names.hpp"

namespace warpglass {

std::string GpuInfo::short_name() const {
  constexpr std::string_view maker = "NVIDIA ";
  return name.starts_with(maker) ? name.substr(maker.size()) : name;
}

Machine Devices::with(int device) const {
  if (gpus.empty()) return {cpu, std::nullopt, no_gpu};
  if (device < 0 || device >= std::ssize(gpus)) {
    throw Refusal(say("no-such-device", "There is no GPU {device}: they are numbered from 0 to {last}.",
                      {{"device", device}, {"last", gpus.size() - 1}})
                      .about("device"));
  }
  return {cpu, gpus[device], std::nullopt};
}

std::optional<Message> why_unavailable(const Machine& machine, MemoryMode mode) {
  if (!machine.gpu) return machine.no_gpu.value_or(say("no-gpu", "No NVIDIA GPU was found."));
  const GpuInfo& gpu = *machine.gpu;
  if (is_zero_copy(mode) && !gpu.can_map) {
    return say("cannot-map", "This GPU cannot map host memory, which zero-copy needs.");
  }
  if (mode == MemoryMode::registered && !gpu.can_register) {
    return say("cannot-register", "This platform does not support cudaHostRegister.");
  }
  if (is_unified(mode) && !gpu.has_managed) return say("no-managed", "This GPU has no managed memory.");
  if (mode == MemoryMode::prefetched && !gpu.concurrent_managed) {
    return say("cannot-prefetch",
               "Prefetching needs concurrent managed access, which this platform lacks, as do WSL and some "
               "Jetsons.");
  }
  return std::nullopt;
}

GpuInfo described_gpu(const std::string& name) {
  struct Card {
    std::string id;
    GpuInfo gpu;
  };
  const auto card = [](const char* id, const char* title, int capability, int multiprocessors,
                       Count mebibytes, Count l2_mebibytes, double peak) {
    return Card{id,
                {.name = title,
                 .major = capability / 10,
                 .minor = capability % 10,
                 .multiprocessors = multiprocessors,
                 .memory_bytes = mebibytes << 20,
                 .free_bytes = mebibytes << 20,
                 .l2_bytes = l2_mebibytes << 20,
                 .peak_bytes_per_second = peak}};
  };
  const std::vector<Card> cards{
      card("h100", "NVIDIA H100 80GB HBM3", 90, 132, 81559, 50, 3352e9),
      card("h200", "NVIDIA H200", 90, 132, 143771, 60, 4800e9),
      card("a100", "NVIDIA A100 40GB", 80, 108, 40960, 40, 1555e9),
      card("t4", "Tesla T4", 75, 40, 15360, 4, 320e9),
  };
  return match_id(name, cards, "gpu").gpu;
}

}  // namespace warpglass
