#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace warpglass::platform {

/// Calls `compute(i)` for each i below `count`, on that many threads. The calling thread hands each result to
/// `take`, in order, until that returns false.
void compute_in_order(std::size_t count, int threads, const auto& compute, const auto& take) {
  using Result = decltype(compute(count));
  std::vector<std::packaged_task<Result()>> tasks;
  std::vector<std::future<Result>> results;
  for (std::size_t i = 0; i < count; ++i)
    results.push_back(tasks.emplace_back([&compute, i] { return compute(i); }).get_future());
  std::atomic<std::size_t> next = 0;
  std::vector<std::jthread> workers;
  for (std::size_t i = 0; i < std::min<std::size_t>(threads, count); ++i) {
    workers.emplace_back([&](const std::stop_token& stop) {
      for (std::size_t own = next++; own < count && !stop.stop_requested(); own = next++) tasks[own]();
    });
  }
  for (auto& result : results) {
    if (!take(result.get())) break;
  }
  next = count;
}

}  // namespace warpglass::platform
