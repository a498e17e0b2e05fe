#include "backends/child_process.hpp"

#include "backends/launch_sampler.hpp"
#include "backends/remote/remote.hpp"
#include "backends/remote/time_limit.hpp"
#include "backends/user_kernels.hpp"

namespace warpglass {

Message run_in_child(const std::string& program, const Request& request, const FolderFiles& folder,
                     const Sink& sink, const std::stop_token& stop) {
  const double seconds =
      request.launch ? request.launch->time_limit : request.edit.value_or(Edit()).time_limit;
  remote::TimeLimit limit(std::chrono::duration<double>(seconds), stop);
  const auto relay = [&](const Event& event) {
    if (limit.renew() && !std::holds_alternative<Finish>(event)) sink(event);
  };
  Message why = say("child-ended", "The process that ran it ended early.");
  try {
    remote::run({.remote_program = program}, request, relay, limit.token(), {"--user-code-only"}, folder);
  } catch (const Error& error) {
    why = say("child-failed", "The process that ran it failed. {cause}", {{"cause", error.message()}});
  }
  if (!limit.expired()) return why;
  return say("time-limit",
             "It gave no result within {limit:seconds}, so its process was ended. Does a loop never end?",
             {{"limit", seconds}});
}

void run_user_code_here(const Catalogue& catalogue, const Request& request, const Sink& sink,
                        const std::stop_token& stop) {
  request.launch ? time_launch_here(request, sink) : time_user_kernels_here(catalogue, request, sink, stop);
}

}  // namespace warpglass
