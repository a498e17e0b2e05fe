#include "report/ranking.hpp"

#include <set>

namespace warpglass {

Ranking::Ranking(const Results& results, Measure ranked_by)
    : measure(ranked_by), several_modes(has_several_modes(results)) {
  for (const Measurement& each : results.measurements) {
    if (!is_timed(each)) continue;
    (each.processor == Processor::cpu ? cpu : gpu).push_back(&each);
  }
}

Comparison Ranking::compare(const Measurement& subject, const Measurement& baseline) const {
  return warpglass::compare(seconds(subject), seconds(baseline));
}

const Measurement* Ranking::fastest(const Entrants& entrants) const {
  const Measurement* found = nullptr;
  for (const Measurement* each : entrants) {
    if (!found || seconds(*each).median < seconds(*found).median) found = each;
  }
  return found;
}

const Measurement* Ranking::slowest(const Entrants& entrants) const {
  const Measurement* found = nullptr;
  for (const Measurement* each : entrants) {
    if (!found || seconds(*each).median >= seconds(*found).median) found = each;
  }
  return found;
}

bool has_several_modes(const Results& results) {
  std::set<MemoryMode> modes;
  for (const Measurement& each : results.measurements) {
    if (const auto mode = each.memory()) modes.insert(*mode);
  }
  return modes.size() > 1;
}

Message sweep_point(const Request& request, const Measurement& measurement) {
  std::vector<Message> settings;
  for (const Sweep& sweep : request.sweeps) {
    const auto value = measurement.params.find(sweep.parameter);
    if (sweep.parameter == "memory" || value == measurement.params.end()) continue;
    settings.push_back(setting_words(sweep.parameter, format_value_short(value->second)));
  }
  return list_of(settings);
}

Message at_point(const Message& name, const Message& point) {
  return point.text.empty() ? name : list_of(std::array{name, point});
}

}  // namespace warpglass
