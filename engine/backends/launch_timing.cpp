#include "backends/launch_timing.hpp"

#include "backends/child_process.hpp"
#include "backends/remote/failure.hpp"
#include "backends/remote/remote.hpp"

namespace warpglass {
namespace {

using Outcome = Timing::Outcome;

Timing timing_of(const Measurement& measurement, const Machine& machine) {
  if (!measurement.seconds) {
    return {measurement.status == Status::skipped ? Outcome::skipped : Outcome::failed,
            remote::tame(measurement.reason.value())};
  }
  return {Outcome::timed,
          {},
          measurement.seconds->total,
          remote::tame(machine.gpu.value_or(GpuInfo{}).short_name()),
          measurement.kernel.value_or(KernelUsed{}).registers,
          measurement.notes};
}

}  // namespace

Message Timing::sentence() const {
  if (outcome != Outcome::timed) return reason.inside("Not timed. {message}");
  std::vector<Message> all = notes;
  all.insert(all.begin(),
             say("own-time",
                 "{median:seconds} on the {gpu}: live, unverified. The median of {samples} launches with "
                 "a cold L2; the middle half took {q1:seconds} to {q3:seconds}.",
                 {{"median", seconds.median},
                  {"gpu", gpu},
                  {"samples", seconds.samples},
                  {"q1", seconds.q1},
                  {"q3", seconds.q3}}));
  return sentences(all);
}

Timing held_for_faults() {
  return {Outcome::skipped,
          say("has-fault", "The tracer found a fault, so the kernel was not sent to the GPU.")};
}

void check_time_limit(double seconds) {
  if (seconds > 0 && seconds <= 3600) return;
  throw Refusal(say("bad-time-limit", "The time limit must be above 0, and at most 3,600 seconds.")
                    .about("time-limit"));
}

void run_launch(const std::string& program, const Request& request, const Sink& sink,
                const std::stop_token& stop) {
  check_time_limit(request.launch.value().time_limit);
  Results results{{.version = version()}};
  const Message why = run_in_child(
      program, request, {}, [&](const Event& event) { results.add(event); }, stop);
  if (results.measurements.empty())
    results.measurements.push_back({.processor = Processor::gpu, .status = Status::failed, .reason = why});
  results.finish = {.cancelled = stop.stop_requested()};
  results.replay(sink);
}

Timing time_at(const Backend& backend, const std::string& program, const Request& request,
               const Sink& waiting, const std::stop_token& stop) {
  if (backend.kind != Backend::Kind::local && !backend.is_remote()) {
    return {
        Outcome::skipped,
        say("not-live", "Your own kernel needs a live GPU, and the chosen place is {place}.",
            {{"place", backend.kind == Backend::Kind::cpu
                           ? "the CPU"
                           : (backend.kind == Backend::Kind::predicted ? "a prediction" : "a recording")}})};
  }
  Results results;
  const auto take = [&](const Event& event) {
    std::holds_alternative<Progress>(event) ? waiting(event) : results.add(event);
  };
  try {
    backend.is_remote() ? remote::run(backend, request, take, stop)
                        : run_launch(program, request, take, stop);
  } catch (const Error& error) {
    return {Outcome::failed, error.message()};
  }
  if (stop.stop_requested() || results.measurements.empty())
    return {Outcome::skipped, say("cancelled", "It was cancelled.")};
  return timing_of(results.measurements.front(), results.start.machine);
}

}  // namespace warpglass
