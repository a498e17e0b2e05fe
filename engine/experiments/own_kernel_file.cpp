#include "experiments/own_kernel_file.hpp"

namespace warpglass {

KernelParameters kernels_in(const ptx::Module& module) {
  KernelParameters found;
  for (const auto& function : module.functions) {
    if (function.is_kernel) found[ptx::source_name(function.name)] = function.parameters;
  }
  return found;
}

OwnKernelFile::OwnKernelFile(std::string name, std::string source, const std::set<std::string>& wanted,
                             compiler::Options options)
    : name_(std::move(name)),
      source_(std::move(source)),
      compiled_(compiler::compile(source_, name_, options)) {
  // A template that the source does not instantiate leaves no kernel, so it is then asked for by name.
  const auto found = compiled_.failure ? KernelParameters() : kernels_in(ptx::read(compiled_.ptx));
  for (const std::string& kernel : wanted) {
    if (!found.contains(kernel) && kernel.ends_with('>')) options.templates.push_back(kernel);
  }
  if (!compiled_.failure && !options.templates.empty()) {
    if (auto named = compiler::compile(source_, name_, options); !named.failure) compiled_ = std::move(named);
  }
  view_ = {name_, source_, compiled_.image, compiled_.log, compiled_.ptx};
}

}  // namespace warpglass
