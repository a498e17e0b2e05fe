#include "runtime/modules.hpp"

#include <algorithm>
#include <cstring>

namespace warpglass::runtime {
namespace {

template <class T>
T field_at(const char* bytes, std::size_t offset) {
  T value;
  std::memcpy(&value, bytes + offset, sizeof value);
  return value;
}

/// A fat binary is a header and then entries, each with a header of its own. Ours are not compressed.
std::string_view ptx_in(const char* fat_binary) {
  constexpr std::uint16_t ptx_entry = 1;
  const char* entry = fat_binary + field_at<std::uint16_t>(fat_binary, 6);
  for (const char* end = entry + field_at<std::uint64_t>(fat_binary, 8); entry < end;) {
    const char* contents = entry + field_at<std::uint32_t>(entry, 4);
    const auto bytes = field_at<std::uint64_t>(entry, 8);
    if (field_at<std::uint16_t>(entry, 0) == ptx_entry) return {contents, strnlen(contents, bytes)};
    entry = contents + bytes;
  }
  return {};
}

}  // namespace

LoadedModule& Modules::add_module(const void* fat_binary_wrapper) {
  return modules_.emplace_back(
      LoadedModule{ptx_in(field_at<const char*>(static_cast<const char*>(fat_binary_wrapper), 8))});
}

const simulator::Module& Modules::parsed(LoadedModule& module) {
  if (module.parsed == nullptr) module.parsed = simulator::read_module(module.ptx);
  return module.parsed;
}

const ptx::Variable& Modules::declaration(LoadedModule& module, const std::string& symbol) {
  const std::vector<ptx::Variable>& variables = parsed(module)->variables;
  const auto found = std::ranges::find(variables, symbol, &ptx::Variable::name);
  if (found != variables.end() && found->type) return *found;
  throw Unsupported{say("unsupported-variable", "The simulated GPU does not support the variable {name}.",
                        {{"name", ptx::source_name(symbol)}})};
}

void* Modules::add_managed_variable(LoadedModule& module, const char* symbol, Buffers& buffers) {
  const ptx::Variable& declared = declaration(module, symbol);
  const std::uint64_t address =
      buffers.allocate(Buffer::Kind::managed, declared.bytes(), ptx::source_name(symbol), {}).address;
  device_.place_variable(module.parsed, symbol, address);
  device_.memory().write(address, device_.initial_bytes(module.parsed, declared));
  add_variable(module, reinterpret_cast<void*>(address), symbol);
  return reinterpret_cast<void*>(address);
}

Function& Modules::function(const void* host) {
  const auto found = functions_.find(host);
  if (found == functions_.end())
    throw Failure{cudaErrorInvalidDeviceFunction, term("The function is not a __global__ one.")};
  Function& function = found->second;
  if (function.kernel != nullptr) return function;

  const simulator::Module& module = parsed(*function.module);
  if (const int location = ptx::find_kernel(*module, function.symbol).location; location >= 0)
    function.file = sources_.own_file(module->files.at(module->locations[location].file));
  if (facts_.registers.contains(function.symbol)) function.registers = facts_.registers.at(function.symbol);
  try {
    function.kernel = std::make_shared<const simulator::Kernel>(module, function.symbol);
  } catch (const Refusal& refusal) {
    const auto& args = refusal.message().args;
    if (!function.file || !args.contains("line")) throw;
    throw Unsupported{refusal.message(),
                      Place{*function.file, static_cast<int>(std::get<Count>(args.at("line")))}};
  }
  return function;
}

std::uint64_t Modules::variable(const void* host) {
  if (!is_variable(host)) {
    throw Failure{cudaErrorInvalidSymbol, term("The symbol is not a __device__ or __constant__ variable. "
                                               "Give the variable itself, with no & and no quotes.")};
  }
  const auto& [module, symbol] = variables_.at(host);
  return device_.variable(parsed(*module), declaration(*module, symbol));
}

}  // namespace warpglass::runtime
