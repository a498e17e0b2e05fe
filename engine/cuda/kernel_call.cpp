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

}  // namespace warpglass
