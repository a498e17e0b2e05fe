#include "own/timing.hpp"

#include "remote/link.hpp"
#include "remote/time_limit.hpp"

namespace warpglass::own {

std::string Timing::sentence() const {
  if (outcome != Outcome::timed) return "Not timed. " + reason.text;
  std::string text =
      say("own-time",
          "{median:seconds} on the {gpu}: live, unverified. The median of {samples} launches with "
          "a cold L2; the middle half took {q1:seconds} to {q3:seconds}.",
          {{"median", seconds.median},
           {"gpu", gpu},
           {"samples", seconds.samples},
           {"q1", seconds.q1},
           {"q3", seconds.q3}})
          .text;
  for (const Message& note : notes) text.append(" ").append(note.text);
  return text;
}

Timing not_timed(Timing::Outcome outcome, Message reason) {
  return {outcome, std::move(reason)};
}

Timing out_of_time(double limit) {
  return not_timed(
      Timing::Outcome::failed,
      say("time-limit",
          "It gave no result within {limit:seconds}, so its process was ended. Does a loop never end?",
          {{"limit", limit}}));
}

Timing held_for_faults() {
  return not_timed(Timing::Outcome::skipped,
                   say("has-fault", "The tracer found a fault, so the kernel was not sent to the GPU."));
}

void check_time_limit(double seconds) {
  if (seconds > 0 && seconds <= 3600) return;
  throw Refusal(say("bad-time-limit", "The time limit must be above 0, and at most 3,600 seconds.")
                    .about("time-limit"));
}

Timing time_at(const Place& place, const std::string& local_program, const TimingJob& job,
               const Sink& waiting, const std::stop_token& stop) {
  if (place.kind == Place::Kind::recorded || place.kind == Place::Kind::cpu) {
    return not_timed(Timing::Outcome::skipped,
                     say("not-live", "Your own kernel needs a live GPU, and the chosen place is {place}.",
                         {{"place", place.kind == Place::Kind::cpu ? "the CPU" : "a recording"}}));
  }
  const Place where = place.is_remote() ? place : Place{.remote_program = local_program};

  // The other process keeps the limit itself. Ours is for when it cannot, and leaves out a cluster's queue.
  std::stop_source ending;
  const std::function<void()> end = [&ending] { ending.request_stop(); };
  const std::stop_callback on_stop(stop, end);
  std::optional<remote::TimeLimit> limit;
  std::optional<std::stop_callback<std::function<void()>>> on_limit;
  const auto start_clock = [&] {
    if (limit) return;
    limit.emplace(std::chrono::duration<double>(job.time_limit + std::min(job.time_limit, 5.0)),
                  std::stop_token());
    on_limit.emplace(limit->token(), end);
  };
  if (!place.is_remote()) start_clock();

  bool started = false;
  std::optional<Timing> answer;
  remote::Call call{{"time-ptx"}, encode_job(job), [&](std::string_view line) {
                      if (line.ends_with(timing_started)) {
                        started = true;
                        start_clock();
                      } else if (started) {
                        answer = decode_timing(line);
                      }
                      return answer.has_value();
                    }};
  if (!remote::uses_srun(where)) call.arguments.emplace_back("--until-eof");
  try {
    const remote::Ending ended = remote::converse(where, call, waiting, ending.get_token());
    if (stop.stop_requested())
      return not_timed(Timing::Outcome::skipped, say("cancelled", "It was cancelled."));
    if (answer) return *answer;
    if (limit && limit->expired()) return out_of_time(job.time_limit);
    if (!started) remote::throw_failure(where, ended, false);
    return not_timed(Timing::Outcome::failed,
                     say("child-ended", "The process that ran it on {host} ended with status {status}.",
                         {{"host", remote::place_name(where)}, {"status", ended.status}}));
  } catch (const Error& error) {
    return not_timed(Timing::Outcome::failed, error.message());
  }
}

}  // namespace warpglass::own
