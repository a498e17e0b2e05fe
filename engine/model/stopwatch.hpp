#pragma once

#include <algorithm>
#include <chrono>

namespace warpglass {

/// Wall time since it was made.
class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// The shortest of several timings, which is what a ceiling takes. The first try warms up.
double best_of(int tries, const auto& seconds) {
  double best = seconds();
  for (int i = 1; i < tries; ++i) best = std::min(best, seconds());
  return std::max(best, 1e-9);
}

}  // namespace warpglass
