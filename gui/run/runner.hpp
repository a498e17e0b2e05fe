#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "experiments/catalogue.hpp"
#include "model/events.hpp"

namespace warpglass::gui {

/// Where a request runs.
struct Place {
  enum class Kind { local, cpuOnly };

  Kind kind = Kind::local;
  int device = 0;

  bool operator==(const Place&) const = default;
};

/// A place that can be chosen, and what it has.
struct Offer {
  Place place;
  Machine machine;
};

/// Turns requests into events. Its calls may be slow, and all come from one thread.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Never empty. The first is the default.
  virtual std::vector<Offer> offers() = 0;

  /// Does now what would slow the first run at this place.
  virtual void warmUp(const Place&) {}

  /// With the contract of Engine::run.
  virtual void run(const Place& place, const Request& request, const Sink& sink,
                   const std::stop_token& stop) = 0;
};

/// Measures on this computer.
std::unique_ptr<Runner> makeLocalRunner(const Catalogue& catalogue);

}  // namespace warpglass::gui
