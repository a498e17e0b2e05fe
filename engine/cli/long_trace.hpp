#pragma once

#include "explain/check.hpp"
#include "platform/terminal.hpp"
#include "simulator/trace.hpp"

// What makes a long trace bearable: threads, progress, Ctrl-C, and no start on one that would take hours.
namespace warpglass::cli {

/// Reads --threads. With nothing typed, that is all that this process may use.
int parse_threads(const std::string& typed);

/// While it lives, Ctrl-C stops the traces that have its options, and does not end the program.
class LongTrace {
 public:
  /// `threads` is as typed; empty for all that this process may use.
  explicit LongTrace(const std::string& threads);

  /// Adds the threads, the stop token and a progress line that starts with `label`.
  simulator::Options with(simulator::Options options, const std::string& label) const;

  bool interrupted() const { return interrupts_.token().stop_requested(); }

 private:
  platform::Interrupts interrupts_;
  int threads_;
};

/// Throws a Refusal if the whole grid would take hours.
void refuse_if_endless(const explain::LaunchSetup& setup, Count step_limit);

}  // namespace warpglass::cli
