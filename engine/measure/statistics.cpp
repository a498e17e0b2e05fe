#include "measure/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace warpglass {

Stats summarize(std::vector<double> samples) {
  std::ranges::sort(samples);
  const auto quantile = [&](double share) {
    const double rank = share * static_cast<double>(samples.size() - 1);
    const auto below = static_cast<std::size_t>(rank);
    return std::lerp(samples.at(below), samples[std::min(below + 1, samples.size() - 1)], rank - below);
  };
  return {quantile(0.5), quantile(0.25), quantile(0.75), static_cast<int>(samples.size())};
}

double relative_error(const Stats& stats) {
  // For a normal distribution, sigma is IQR / 1.349 and the median's error 1.253 sigma / sqrt(n).
  return stats.median > 0 ? 0.929 * (stats.q3 - stats.q1) / std::sqrt(stats.samples) / stats.median : 0;
}

}  // namespace warpglass
