// Times a kernel of a user's file. There is no reference for it, so every time is unverified.
#pragma once

#include <stop_token>

#include "model/backend.hpp"
#include "model/events.hpp"

namespace warpglass {

struct Timing {
  enum class Outcome { timed, skipped, failed };

  Outcome outcome = Outcome::skipped;
  Message reason;  ///< unless it was timed
  Stats seconds;
  std::string gpu;
  int registers = 0;
  std::vector<Message> notes;  ///< doubts about the time

  /// The time with its labels, or why there is none.
  Message sentence() const;
};

/// For a kernel that is held back from the GPU.
Timing held_for_faults();

/// Runs the request's `launch` in a child process of `program`. Emits Start, one Measurement and Finish,
/// whatever becomes of that process.
void run_launch(const std::string& program, const Request& request, const Sink& sink,
                const std::stop_token& stop);

/// Does that on a backend, where `program` is this computer's warpglass-cli. What goes wrong is in the
/// answer, and not thrown. `waiting` gets a Progress for each thing waited for, such as a cluster's queue.
Timing time_at(const Backend& backend, const std::string& program, const Request& request,
               const Sink& waiting, const std::stop_token& stop);

/// Throws a Refusal about `time-limit`.
void check_time_limit(double seconds);

}  // namespace warpglass
