#pragma once

#include <deque>
#include <map>

#include "runtime/buffers.hpp"
#include "runtime/source_map.hpp"
#include "simulator/device.hpp"

namespace warpglass::runtime {

/// The device code of one of the program's files.
struct LoadedModule {
  std::string_view ptx;
  simulator::Module parsed = {};  ///< null until it is needed
};

struct Function {
  LoadedModule* module = nullptr;
  std::string symbol;
  std::optional<Count> most_dynamic_shared_bytes = {};  ///< if the program has raised it

  // These are known once it is decoded.
  std::shared_ptr<const simulator::Kernel> kernel = {};
  std::optional<std::string> file = {};  ///< nothing for a library's
  int registers = 0;
};

/// The kernels and variables that nvcc's code registers before main() starts, by their addresses on the host.
class Modules {
 public:
  Modules(simulator::Device& device, const SourceMap& sources, const ProgramFacts& facts)
      : device_(device), sources_(sources), facts_(facts) {}

  LoadedModule& add_module(const void* fat_binary_wrapper);
  void add_function(LoadedModule& module, const void* host, const char* symbol) {
    functions_[host] = {&module, symbol};
  }
  void add_variable(LoadedModule& module, const void* host, const char* symbol) {
    variables_[host] = {&module, symbol};
  }
  /// Returns the memory that holds it.
  void* add_managed_variable(LoadedModule& module, const char* symbol, Buffers& buffers);

  /// Throws a Failure if it is no kernel, and an Unsupported if the simulator cannot run it.
  Function& function(const void* host);

  bool is_variable(const void* host) const { return variables_.contains(host); }
  /// Returns its address on the device. Throws a Failure if it is no variable.
  std::uint64_t variable(const void* host);

 private:
  const simulator::Module& parsed(LoadedModule& module);
  const ptx::Variable& declaration(LoadedModule& module, const std::string& symbol);

  simulator::Device& device_;
  const SourceMap& sources_;
  const ProgramFacts& facts_;
  std::deque<LoadedModule> modules_;
  std::map<const void*, Function> functions_;
  std::map<const void*, std::pair<LoadedModule*, std::string>> variables_;
};

/// Is thrown where the program needs what the simulator lacks. It ends the program.
struct Unsupported {
  Message message;
  std::optional<Place> place = {};  ///< if it is not that of the call
};

}  // namespace warpglass::runtime
