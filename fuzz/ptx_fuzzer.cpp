// Hands any text to the PTX reader, and runs what decodes. Only a Refusal may come back.
#include "simulator/trace.hpp"

namespace {

using namespace warpglass;

/// Larger kernels are slow to set up, and reach no other code.
constexpr Count most_local_bytes = 4096;

void run_kernel(const simulator::Module& module, const std::string& name) {
  const simulator::Kernel kernel(module, name);
  const ptx::Program& program = kernel.program;
  if (program.local_bytes > most_local_bytes) return;
  simulator::Device device;
  const auto fill = [](Count, std::span<std::byte> page) {
    for (std::size_t i = 0; i < page.size(); i += 4) page[i] = static_cast<std::byte>(i / 4 * 7);
  };
  std::vector<std::string> arguments;
  for (const ptx::Parameter& parameter : program.parameters) {
    const bool pointer = parameter.bytes >= 8 && parameter.pointer.value_or(true);
    const std::uint64_t bits =
        pointer ? device.memory().allocate(
                      {.name = "buffer", .bytes = 5000, .fill = fill, .unwritten = arguments.size() == 1})
                : 37;
    std::string& bytes = arguments.emplace_back(reinterpret_cast<const char*>(&bits), sizeof bits);
    bytes.resize(parameter.bytes);
  }
  // One whole warp and part of another.
  simulator::trace(device, kernel, {{2}, {20, 2}, 512}, arguments, {.step_limit = 400, .first_warp = 1});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const auto module = simulator::read_module({reinterpret_cast<const char*>(data), size});
    for (const auto& function : module->functions) {
      if (function.is_kernel) run_kernel(module, function.name);
    }
  } catch (const Refusal&) {
    // The right answer to most inputs.
  }
  return 0;
}
