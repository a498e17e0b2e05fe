// The process in which a user's code meets the GPU. See backends/child_process.hpp.
#include <cstdio>
#include <cstdlib>

#include "backends/child_process.hpp"
#include "cli/commands.hpp"
#include "model/json.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {

int run_as_child(const Catalogue& catalogue, const Request& request, const std::stop_token& stop) {
  // What the kernel prints, at every launch, must not mix with the events.
  std::FILE* events = platform::set_output_aside();
  if (events == nullptr) throw Error(say("no-output", "Standard output cannot be set aside."));
  // Only the end of its process stops a kernel, and destructors would wait for it.
  const std::stop_callback leave(stop, [] { std::_Exit(exit_fault); });
  const auto send = [events](const Event& event) {
    if (std::fputs((encode_event(event) + "\n").c_str(), events) < 0 || std::fflush(events) != 0)
      std::_Exit(exit_fault);
  };
  run_user_code_here(catalogue, request, send, stop);
  return exit_fine;
}

}  // namespace warpglass::cli
