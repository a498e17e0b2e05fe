#include "platform/debug_info.hpp"

#include <backtrace.h>

namespace warpglass::platform {
namespace {

/// Code with no information simply has no lines.
void ignore_error(void*, const char*, int) {}

}  // namespace

DebugInfo::DebugInfo() : state_(backtrace_create_state(nullptr, 1, ignore_error, nullptr)) {}

void DebugInfo::walk_stack(const std::function<bool(std::uintptr_t)>& visit) const {
  auto* visitor = &visit;
  const auto take = [](void* to, std::uintptr_t code) {
    return (**static_cast<decltype(visitor)*>(to))(code) ? 0 : 1;
  };
  backtrace_simple(state_, 0, take, ignore_error, &visitor);
}

std::vector<DebugInfo::Line> DebugInfo::lines_at(std::uintptr_t code) const {
  std::vector<Line> lines;
  const auto take = [](void* to, std::uintptr_t, const char* file, int number, const char*) {
    if (file != nullptr) static_cast<std::vector<Line>*>(to)->push_back({file, number});
    return 0;
  };
  backtrace_pcinfo(state_, code, take, ignore_error, &lines);
  return lines;
}

std::optional<DebugInfo::Variable> DebugInfo::variable_at(std::uintptr_t address) const {
  std::optional<Variable> found;
  const auto take = [](void* to, std::uintptr_t, const char* name, std::uintptr_t start,
                       std::uintptr_t bytes) {
    if (name != nullptr) *static_cast<std::optional<Variable>*>(to) = Variable{start, bytes};
  };
  backtrace_syminfo(state_, address, take, ignore_error, &found);
  return found;
}

}  // namespace warpglass::platform
