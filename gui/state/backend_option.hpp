#pragma once

#include <optional>

#include "backends/recording.hpp"
#include "model/backend.hpp"
#include "model/machine.hpp"

namespace warpglass::gui {

/// A backend that can be chosen, and what it has.
struct BackendOption {
  Backend backend;
  int device = 0;
  std::optional<Machine> machine;  ///< absent for a remote backend until it has answered
  std::optional<Recording> recording;

  bool isHere() const { return backend.kind == Backend::Kind::local || backend.kind == Backend::Kind::cpu; }
};

}  // namespace warpglass::gui
