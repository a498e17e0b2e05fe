#pragma once

#include <stop_token>

#include "backends/remote/command.hpp"
#include "model/events.hpp"

// Runs warpglass-cli in another process: through the system's ssh, through srun, or both. For a backend that
// is not remote, it starts the backend's `remote_program` on this computer.
namespace warpglass::remote {

/// What the other side has. It is also the test of a connection: it throws an Error that says plainly what
/// is wrong. `waiting` gets a Progress for each thing waited for.
Devices devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop);

/// As Engine::run, with two differences. Progress events with a total of 0 may come before Start, and say
/// what is waited for, such as the queue. And it throws an Error, perhaps after some measurements and with
/// no Finish, if the link or the other process fails. `flags` are more for its `run`, and `folder`
/// is the experiment's, if that is a user's.
void run(const Backend& backend, const Request& request, const Sink& sink, const std::stop_token& stop,
         const std::vector<std::string>& flags = {}, const FolderFiles& folder = {});

}  // namespace warpglass::remote
