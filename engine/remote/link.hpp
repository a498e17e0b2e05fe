#pragma once

#include <functional>
#include <stop_token>

#include "model/events.hpp"
#include "remote/command.hpp"
#include "remote/failure.hpp"

namespace warpglass::remote {

/// One conversation with the place's program: a line there, and lines back.
struct Call {
  Words arguments;
  std::string input;                              ///< with no line end
  std::function<bool(std::string_view)> on_line;  ///< says whether the answer is now whole
};

/// Returns when the process has ended, or a few seconds after a stop or a whole answer; the process is then
/// ended. `waiting` gets a Progress for each thing waited for.
Ending converse(const Place& place, const Call& call, const Sink& waiting, const std::stop_token& stop);

}  // namespace warpglass::remote
