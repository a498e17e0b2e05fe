#pragma once

#include <functional>

#include "cuda/gpu.hpp"
#include "cuda/memory.hpp"

namespace warpglass::cuda {

/// Times work on a GPU's first stream, between events.
class KernelTimer {
 public:
  explicit KernelTimer(Gpu& gpu);

  /// Queues a write as large as L2, which pushes out whatever was there.
  void flush_cache();

  /// Holds the stream until `enqueue` has returned, so that launch latency stays out of the time.
  /// `enqueue` must have run before, since loading a kernel waits for the held stream; it must not
  /// synchronize, or queue more than most_held_launches.
  double time_held(const std::function<void()>& enqueue);

  /// The same with the stream running free, for work that breaks those rules.
  double time(const std::function<void()>& enqueue);

  /// False once holding has timed out again and again, as it does under a profiler. time_held() then
  /// runs free.
  bool can_hold() const { return timeouts_ < 3; }

  static constexpr int most_held_launches = 24;

 private:
  void queue_between_events(const std::function<void()>& enqueue);
  double finish();

  Gpu* gpu_;
  Event start_;
  Event end_;
  Allocation scratch_;
  Allocation flags_;
  BoundKernel gate_;
  int timeouts_ = 0;
};

}  // namespace warpglass::cuda
