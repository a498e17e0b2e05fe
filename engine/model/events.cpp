#include "model/events.hpp"

#include <algorithm>
#include <ctime>

namespace warpglass {

std::string version() {
  return WARPGLASS_VERSION;
}

std::string utc_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%FT%TZ", gmtime_r(&now, &parts))};
}

void Start::describe(const ExperimentSpec& spec) {
  title = spec.title;
  unit = spec.unit;
  defaults = resolve(spec, {}).params;
  if (std::ranges::is_permutation(request.variants, spec.usual_variants()))
    main_variants = spec.main_variants;
}

Params Start::changed_settings() const {
  Params changed = request.params;
  for (const Sweep& sweep : request.sweeps) changed.erase(sweep.parameter);
  std::erase_if(changed, [&](const auto& setting) {
    const auto usual = defaults.find(setting.first);
    return usual != defaults.end() && usual->second == setting.second;
  });
  return changed;
}

void Results::add(const Event& event) {
  if (const auto* begun = std::get_if<Start>(&event)) *this = {.start = *begun};
  if (const auto* measurement = std::get_if<Measurement>(&event)) measurements.push_back(*measurement);
  if (const auto* ended = std::get_if<Finish>(&event)) finish = *ended;
}

void Results::replay(const Sink& sink) const {
  sink(start);
  for (const auto& measurement : measurements) sink(measurement);
  if (finish) sink(*finish);
}

bool Results::has_measured() const {
  return std::ranges::any_of(measurements, has_run, &Measurement::status);
}

bool Results::has_faults() const {
  return std::ranges::any_of(measurements, is_fault, &Measurement::status);
}

}  // namespace warpglass
