#pragma once

#include <optional>

#include "model/machine.hpp"
#include "model/place.hpp"
#include "places/recording.hpp"

namespace warpglass::gui {

/// A place that can be chosen, and what it has.
struct Offer {
  Place place;
  int device = 0;
  std::optional<Machine> machine;  ///< absent for a remote place until it has answered
  std::optional<Recording> recording;

  bool isHere() const { return place.kind == Place::Kind::local || place.kind == Place::Kind::cpu; }
};

}  // namespace warpglass::gui
