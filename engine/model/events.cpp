#include "model/events.hpp"

#include <algorithm>

namespace warpglass {

std::string version() {
  return WARPGLASS_VERSION;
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

bool Results::has_faults() const {
  return std::ranges::any_of(measurements, [](const Measurement& measurement) {
    return measurement.status == Status::wrong || measurement.status == Status::failed;
  });
}

}  // namespace warpglass
