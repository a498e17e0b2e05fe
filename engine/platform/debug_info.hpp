#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

struct backtrace_state;

namespace warpglass::platform {

/// Reads this process's own debugging information.
class DebugInfo {
 public:
  DebugInfo();

  /// Gives `visit` the address of each call that the thread is in, innermost first, until it returns false.
  void walk_stack(const std::function<bool(std::uintptr_t)>& visit) const;

  struct Line {
    std::string file;
    int number = 0;
  };

  /// Code that was inlined has several, of which the innermost comes first.
  std::vector<Line> lines_at(std::uintptr_t code) const;

  struct Variable {
    std::uintptr_t start = 0;
    std::size_t bytes = 0;
  };

  /// The global or static variable that holds this address.
  std::optional<Variable> variable_at(std::uintptr_t address) const;

 private:
  backtrace_state* state_;
};

}  // namespace warpglass::platform
