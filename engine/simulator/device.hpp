#pragma once

#include "simulator/memory.hpp"
#include "simulator/scheduler.hpp"

namespace warpglass::simulator {

using Module = std::shared_ptr<const ptx::Module>;

/// Throws a Refusal that gives the line of damaged text.
Module read_module(std::string_view ptx);

/// One kernel of a module, decoded. It never changes, so devices and threads may share it.
struct Kernel {
  /// Throws a Refusal that names anything which the kernel needs and the simulator lacks, with its line.
  Kernel(Module from, std::string_view name) : module(std::move(from)), program(ptx::decode(*module, name)) {}

  Module module;
  Program program;
};

/// Throws a Refusal for a launch that no GPU would take.
void check_launch(const Program& program, const Launch& launch);
void check_argument_count(const Program& program, std::size_t given);

/// A simulated GPU. Its memory, and the variables of the modules that have run on it, outlive each launch.
class Device {
 public:
  /// As Memory::copy_on_use().
  Device copy_on_use() const;

  Memory& memory() { return memory_; }
  const Memory& memory() const { return memory_; }

  /// The address of a module's `__device__` or `__constant__` variable, which is made on first use.
  std::uint64_t variable(const Module& module, const ptx::Variable& declaration);

  /// Has a variable lie in a buffer that is already there.
  void place_variable(const Module& module, const std::string& name, std::uint64_t address) {
    variables_[{module, name}] = address;
  }

  /// The start of what a variable holds at first. The rest is zeros.
  std::string initial_bytes(const Module& module, const ptx::Variable& declaration);

  /// `arguments` has the bytes of each parameter. Throws a Refusal as check_launch() does. Most callers want
  /// trace(), which brings the checks and counters.
  LaunchResult launch(const Kernel& kernel, const Launch& launch, const std::vector<std::string>& arguments,
                      Watchers& watchers, Options options);

 private:
  std::uint64_t prepare_workspace(const Program& program, const Launch& launch, const Options& options);
  void mark_store_targets(const Program& program, std::string_view parameters,
                          const std::vector<std::uint64_t>& variables);

  Memory memory_;
  std::map<std::pair<Module, std::string>, std::uint64_t> variables_;
  std::uint64_t workspace_ = 0;
};

}  // namespace warpglass::simulator
