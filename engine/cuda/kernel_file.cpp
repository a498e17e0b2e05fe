#include "cuda/kernel_file.hpp"

#include <cstdint>
#include <cstdlib>
#include <memory>

#include <cxxabi.h>
#include <fmt/core.h>

#include "model/text.hpp"

namespace warpglass {
namespace {

/// `add<float>` for the symbol of `void add<float>(const float*, ...)`.
std::string kernel_name(const std::string& symbol) {
  const std::unique_ptr<char, void (*)(void*)> signature(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  std::string_view name = signature ? signature.get() : symbol.c_str();
  if (name.starts_with("void ")) name.remove_prefix(5);
  return std::string(name.substr(0, name.find('(')));
}

/// The number that stands before `label`, or 0.
int number_before(const std::string& text, std::string_view label) {
  const auto end = text.find(label);
  return end == std::string::npos ? 0 : std::atoi(text.c_str() + text.rfind(' ', end - 1));
}

}  // namespace

std::string KernelFile::hash() const {
  std::uint64_t hash = 0xCBF29CE484222325;  // 64-bit FNV-1a
  for (const char c : source) {
    if (c != '\r') hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  }
  return fmt::format("{:016x}", hash);
}

std::optional<CompiledKernel> KernelFile::compiled(std::string_view kernel, int architecture) const {
  const auto rank = [&](const CompiledKernel& entry) {
    return entry.architecture <= architecture ? entry.architecture : -entry.architecture;
  };
  std::optional<CompiledKernel> best;
  for (const auto& entry : split(report, "Compiling entry function '")) {
    const auto parts = split(entry, "' for 'sm_");
    if (parts.size() != 2 || kernel_name(parts[0]) != kernel) continue;
    const CompiledKernel found{parts[0], std::atoi(parts[1].c_str()), number_before(parts[1], " registers"),
                               number_before(parts[1], " bytes smem")};
    if (!best || rank(found) > rank(*best)) best = found;
  }
  return best;
}

const KernelFile* find_kernel_file(std::string_view name) {
  for (const auto& file : kernel_files()) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

}  // namespace warpglass
