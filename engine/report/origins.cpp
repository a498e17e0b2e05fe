#include "report/origins.hpp"

#include <algorithm>

#include "report/comparison.hpp"

namespace warpglass {

std::set<Origin> origins_in(const Results& results) {
  std::set<Origin> origins;
  for (const Measurement& each : results.measurements) {
    if (is_timed(each)) origins.insert(results.origin_of(each));
  }
  return origins.empty() ? std::set{results.start.origin} : origins;
}

Message marked_if_predicted(const Message& title, const std::vector<const Results*>& runs) {
  std::set<bool> predicted;
  for (const Results* run : runs) {
    for (const Measurement& each : run->measurements) {
      if (is_timed(each) && each.processor == Processor::gpu) predicted.insert(each.is_predicted());
    }
  }
  if (!predicted.contains(true)) return title;
  return title.inside(predicted.contains(false) ? "{message} (partly predicted)" : "{message} (predicted)");
}

std::vector<Message> measured_parts(const Results& results) {
  std::vector<Message> parts;
  const auto has = [&](Processor processor, Origin origin) {
    return std::ranges::any_of(results.measurements, [&](const Measurement& each) {
      return is_timed(each) && each.processor == processor && each.origin == origin;
    });
  };
  if (has(Processor::gpu, Origin::recorded))
    parts.push_back(say("footer-partly-recorded", "GPU times with no ≈ are recorded"));
  if (has(Processor::cpu, Origin::recorded))
    parts.push_back(say("footer-cpu-recorded", "CPU times are recorded"));
  if (has(Processor::cpu, Origin::live))
    parts.push_back(say("footer-cpu-live", "CPU times measured live on this computer"));
  return parts;
}

}  // namespace warpglass
