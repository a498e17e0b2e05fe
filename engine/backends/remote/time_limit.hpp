#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace warpglass::remote {

/// A stop token for a conversation that may hang. It stops when the caller's does, or when too long has
/// passed since the last sign of life.
class TimeLimit {
 public:
  TimeLimit(std::chrono::duration<double> limit, const std::stop_token& callers)
      : forward_(callers, [this] { stop_.request_stop(); }),
        watch_([this, limit](const std::stop_token& ended) {
          std::unique_lock lock(mutex_);
          while (changed_.wait_for(lock, ended, limit, [this] { return std::exchange(alive_, false); })) {
          }
          if (ended.stop_requested()) return;
          expired_ = stop_.request_stop();
        }) {}

  std::stop_token token() const { return stop_.get_token(); }

  /// Starts the time afresh.
  void renew() {
    const std::scoped_lock lock(mutex_);
    alive_ = true;
    changed_.notify_one();
  }

  /// Whether it was the limit that stopped it.
  bool expired() {
    const std::scoped_lock lock(mutex_);
    return expired_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool alive_ = false;
  bool expired_ = false;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> forward_;
  std::jthread watch_;
};

}  // namespace warpglass::remote
