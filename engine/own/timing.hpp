#pragma once

#include <stop_token>

#include "cuda/api.hpp"
#include "model/events.hpp"
#include "model/json.hpp"
#include "model/place.hpp"

// Times a user's kernel. There is no reference for it, so every time is unverified.
namespace warpglass::own {

/// All that another process needs.
struct TimingJob {
  std::string ptx;
  std::string symbol;
  Launch launch;
  std::vector<std::string> arguments;  ///< as simulator::parse_arguments takes them
  double time_limit = 20;              ///< in seconds
  int device = 0;
};

struct Timing {
  enum class Outcome { timed, skipped, failed };

  Outcome outcome = Outcome::skipped;
  Message reason;  ///< unless it was timed
  Stats seconds;
  std::string gpu;
  int registers = 0;
  std::vector<Message> notes;  ///< doubts about the time

  /// The time with its labels, or why there is none.
  std::string sentence() const;
};

Timing not_timed(Timing::Outcome outcome, Message reason);
Timing out_of_time(double limit);

/// For a kernel that is held back from the GPU.
Timing held_for_faults();

/// Runs the job in a new warpglass-cli at that place, or in `local_program` for this computer. What goes
/// wrong is in the answer, and not thrown. `waiting` is as for remote::converse.
Timing time_at(const Place& place, const std::string& local_program, const TimingJob& job,
               const Sink& waiting, const std::stop_token& stop);

/// What that process does. A kernel that faults or hangs takes this process's GPU with it. With no `api`, it
/// takes the system's.
Timing time_here(const TimingJob& job, cuda::Api* api = nullptr);

// The two processes exchange these, a line each. The other says that it has started before it answers.
inline constexpr std::string_view timing_started = R"({"timing":"started"})";
std::string encode_job(const TimingJob& job);
TimingJob decode_job(std::string_view line);  ///< throws a Refusal
Json encode_timing(const Timing& timing);
std::optional<Timing> decode_timing(std::string_view line);  ///< nothing for any other line

/// Throws a Refusal about `time-limit`.
void check_time_limit(double seconds);

}  // namespace warpglass::own
