#pragma once

#include <functional>
#include <optional>

#include "model/message.hpp"

namespace warpglass::gui {

/// Does the work, and gives what it threw. An exception must not leave a worker: it would end the program.
inline std::optional<Message> failureOf(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception& error) {
    return message_of(error);
  }
}

}  // namespace warpglass::gui
