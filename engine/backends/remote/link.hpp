#pragma once

#include <functional>
#include <stop_token>

#include "backends/remote/command.hpp"
#include "backends/remote/failure.hpp"
#include "model/events.hpp"

namespace warpglass::remote {

/// One conversation with the backend's program: a line there, and lines back.
struct Call {
  Words arguments;
  std::string input;                              ///< with no line end
  std::function<bool(std::string_view)> on_line;  ///< says whether the answer is now whole
};

/// Returns when the process has ended, or a few seconds after a stop or a whole answer; the process is then
/// ended. `waiting` gets a Progress for each thing waited for.
Ending converse(const Backend& backend, const Call& call, const Sink& waiting, const std::stop_token& stop);

}  // namespace warpglass::remote
