#include "measure/sampler.hpp"

#include <algorithm>

#include "measure/statistics.hpp"
#include "model/stopwatch.hpp"

namespace warpglass {

bool SamplingRule::satisfied(const Seconds& so_far, double elapsed_seconds) const {
  const int taken = so_far.total.samples;
  if (taken < (so_far.total.median > 0.5 ? std::min(least, 3) : least)) return false;
  if (taken >= most || elapsed_seconds >= budget_seconds) return true;
  return taken >= enough && relative_error(so_far.total) <= settled &&
         relative_error(so_far.kernel.value_or(so_far.total)) <= settled;
}

Seconds summarize(const std::vector<Sample>& samples) {
  const auto part = [&](auto Sample::*member) -> std::optional<Stats> {
    std::vector<double> times;
    for (const auto& sample : samples) {
      if (const std::optional<double> time = sample.*member) times.push_back(*time);
    }
    return times.empty() ? std::nullopt : std::optional(summarize(std::move(times)));
  };
  return {part(&Sample::total).value(), part(&Sample::upload), part(&Sample::kernel),
          part(&Sample::download)};
}

std::optional<Seconds> take_samples(const std::function<Sample()>& sample, const SamplingRule& rule,
                                    const std::stop_token& stop) {
  const Stopwatch clock;
  std::vector<Sample> samples;
  while (!stop.stop_requested()) {
    samples.push_back(sample());
    const Seconds seconds = summarize(samples);
    if (rule.satisfied(seconds, clock.seconds())) return seconds;
  }
  return std::nullopt;
}

}  // namespace warpglass
