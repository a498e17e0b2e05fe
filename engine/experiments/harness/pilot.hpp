#pragma once

#include <functional>

#include "experiments/harness/job.hpp"

namespace warpglass {

/// Why a job should not be run, if one run of it would take too long: past a display's watchdog, or so
/// long that Cancel would seem dead. The message offers settings that would do.
///
/// Only a job that could be slow is looked at: `time` is called with a much smaller one, and gives its
/// seconds. The estimate decides, and is never shown as a measurement.
std::optional<Message> too_slow(const Job& job, const Machine& machine,
                                const std::function<double(const Job&)>& time);

/// Whether this is a message from too_slow().
inline bool is_too_slow(const Message& message) {
  return message.code == "too-slow" || message.code == "past-watchdog";
}

}  // namespace warpglass
