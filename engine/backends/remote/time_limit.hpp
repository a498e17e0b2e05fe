#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace warpglass::remote {

/// A stop token for a conversation that may hang. It stops when the caller's does, or when too long has
/// passed since the last sign of life.
class TimeLimit {
 public:
  TimeLimit(std::chrono::duration<double> limit, const std::stop_token& callers)
      : limit_(limit),
        deadline_(Clock::now() + limit),
        forward_(callers, [this] { stop_.request_stop(); }),
        watch_([this](const std::stop_token& ended) {
          std::unique_lock lock(mutex_);
          while (!ended.stop_requested() && is_in_time()) {
            const Deadline until = deadline_;
            sleeper_.wait_until(lock, ended, until, [] { return false; });
          }
        }) {}

  std::stop_token token() const { return stop_.get_token(); }

  /// Starts the time afresh, unless it has run out. Then it returns false, even if the watching thread has
  /// yet to wake.
  bool renew() {
    const std::scoped_lock lock(mutex_);
    if (!is_in_time()) return false;
    deadline_ = Clock::now() + limit_;
    return true;
  }

  /// Whether it was the limit that stopped it.
  bool expired() {
    const std::scoped_lock lock(mutex_);
    return expired_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Deadline = decltype(Clock::now() + std::chrono::duration<double>());

  /// Requests the stop if it is not. Needs the lock.
  bool is_in_time() {
    if (Clock::now() < deadline_) return true;
    if (stop_.request_stop()) expired_ = true;
    return false;
  }

  std::chrono::duration<double> limit_;
  Deadline deadline_;
  std::mutex mutex_;
  std::condition_variable_any sleeper_;
  bool expired_ = false;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> forward_;
  std::jthread watch_;
};

}  // namespace warpglass::remote
