#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "backends/recording.hpp"
#include "experiments/catalogue.hpp"
#include "model/backend.hpp"
#include "model/events.hpp"

namespace warpglass::gui {

/// What the window needs of the engine's Backends, whose contracts these calls have. They may be slow, and
/// all come from one thread.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual Devices devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop) = 0;
  virtual Backend defaultFor(const Request&) { return {}; }
  virtual Recording recording(const std::string& name) { return Recording(name); }
  virtual void warmUp() {}
  virtual void run(const Backend& backend, const Request& request, const Sink& sink,
                   const std::stop_token& stop) = 0;
};

std::unique_ptr<Runner> makeRunner(const Catalogue& catalogue);

/// For whoever opens windows, each of which needs a runner of its own.
using RunnerMaker = std::function<std::unique_ptr<Runner>()>;

}  // namespace warpglass::gui
