#pragma once

#include <string>
#include <string_view>

#include "model/backend.hpp"
#include "model/message.hpp"

// Turns what ssh, srun and the other program left behind into a plain message.
namespace warpglass::remote {

struct Ending {
  int status = 0;
  std::string errors;  ///< the end of its standard error
};

/// The host, or what to call the backend when it has none.
std::string backend_name(const Backend& backend);

/// The other side's text, short and harmless enough for a message.
std::string tame(std::string_view text);
Message tame(const Message& message);

/// For a process that ended without its answer; `started` says whether a part of that came. Throws a
/// Refusal if the other warpglass-cli refused, and otherwise an Error.
[[noreturn]] void throw_failure(const Backend& backend, const Ending& ending, bool started);

/// For an answer that we cannot decode, from a program of version `theirs`.
[[noreturn]] void throw_unreadable(const Backend& backend, const Message& cause, std::string_view theirs);

}  // namespace warpglass::remote
