#pragma once

#include <functional>
#include <stop_token>

#include "simulator/events.hpp"

namespace warpglass::simulator {

struct Options {
  std::vector<Count> blocks = {};  ///< the only ones to run, counting with x fastest; empty for all
  Count step_limit = 20'000'000;   ///< warp instructions for each block
  std::stop_token stop = {};
  int first_warp = 0;  ///< runs ahead of the block's others, as far as its barriers let it
  int threads = 1;     ///< of the host, which change nothing but the time

  /// Is told up to a thousand times, on the calling thread, what share of the blocks has started.
  std::function<void(double)> progress = {};

  bool is_cooperative = true;  ///< without this, a kernel that synchronizes its grid traps, as on a GPU
};

/// Supplies a launch's observers. With several threads, one of them must throw NeedsOrder where blocks use
/// the same bytes out of turn, as the check for races does.
class Watchers {
 public:
  virtual ~Watchers() = default;

  /// Forgets any earlier attempt at this launch.
  virtual void begin(const LaunchContext& context) = 0;

  /// Is called once for each executor, on its own thread.
  virtual std::vector<Observer*> observers_for(int executor) = 0;

  /// The launch is over, and its context is about to go.
  virtual void end() = 0;
};

struct LaunchResult {
  Count blocks = 0;    ///< that ran to their end
  std::string output;  ///< the first `most_output_bytes` of what the kernel printed
  bool output_cut = false;
  bool complete = true;  ///< false if a halt, an observer or a stop request ended it early
};

/// Runs the blocks with the same outcome as if each had waited for the one before. They run in parallel for
/// as long as that makes no difference; if it does, memory is put back and they run in order.
LaunchResult run_blocks(LaunchContext context, Watchers& watchers, const Options& options);

}  // namespace warpglass::simulator
