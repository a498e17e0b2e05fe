// Hands any text to the PTX reader, and runs what decodes. Only a Refusal may come back.
#include "trace/tally.hpp"
#include "trace/trace.hpp"

namespace {

using namespace warpglass;

/// Larger kernels are slow to set up, and reach no other code.
constexpr Count most_local_bytes = 4096;

void run_kernel(const trace::ptx::Module& module, const std::string& name) {
  const trace::Program program = trace::decode(module, name);
  if (program.local_bytes > most_local_bytes) return;
  trace::GlobalMemory memory(program);
  const auto fill = [](Count, std::span<std::byte> page) {
    for (std::size_t i = 0; i < page.size(); i += 4) page[i] = static_cast<std::byte>(i / 4 * 7);
  };
  std::vector<std::string> arguments;
  for (const trace::Parameter& parameter : program.parameters) {
    const bool pointer = parameter.bytes >= 8 && parameter.pointer.value_or(true);
    const std::uint64_t bits = pointer ? memory.add({"buffer", 5000, fill}) : 37;
    std::string& bytes = arguments.emplace_back(reinterpret_cast<const char*>(&bits), sizeof bits);
    bytes.resize(parameter.bytes);
  }
  trace::Tally tally;
  // One whole warp and part of another.
  trace::run(program, {{2}, {20, 2}, 512}, arguments, memory, tally, {.step_limit = 400, .first_warp = 1});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const auto module = trace::ptx::read({reinterpret_cast<const char*>(data), size});
    for (const auto& function : module.functions) {
      if (function.is_kernel) run_kernel(module, function.name);
    }
  } catch (const Refusal&) {
    // The right answer to most inputs.
  }
  return 0;
}
