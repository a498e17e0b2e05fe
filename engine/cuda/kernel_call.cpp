#include "cuda/kernel_call.hpp"

namespace warpglass {

std::vector<std::vector<std::byte>> bind_arguments(const KernelCall& call, std::span<void* const> arrays) {
  std::vector<std::vector<std::byte>> bound;
  for (const auto& argument : call.arguments) {
    std::byte* slot = bound.emplace_back(argument.bytes).data();
    for (const std::size_t array : argument.arrays) {
      std::memcpy(slot, &arrays[array], sizeof(void*));
      slot += sizeof(void*);
    }
  }
  return bound;
}

void check_constant(const std::string& name, Count variable_bytes, Count array_bytes) {
  if (array_bytes <= variable_bytes) return;
  throw Refusal(say("constant-too-small",
                    "The __constant__ variable {name} has {found} bytes, and its array has {bytes}.",
                    {{"name", name}, {"found", variable_bytes}, {"bytes", array_bytes}}));
}

}  // namespace warpglass
