#include "gui/run/runner.hpp"

#include <malloc.h>

#include "experiments/engine.hpp"

namespace warpglass::gui {
namespace {

class LocalRunner : public Runner {
 public:
  explicit LocalRunner(const Catalogue& catalogue)
      : engine_(catalogue), cpuEngine_(catalogue, Engine::Use::cpu_only) {}

  std::vector<Offer> offers() override {
    const Devices devices = engine_.devices();
    const int gpus = static_cast<int>(devices.gpus.size());
    std::vector<Offer> result;
    for (int device = 0; device < std::max(gpus, 1); ++device) {
      result.push_back({{Place::Kind::local, device}, devices.with(device)});
    }
    if (gpus > 0) result.push_back({{Place::Kind::cpuOnly, 0}, cpuEngine_.devices().with(0)});
    return result;
  }

  void warmUp(const Place& place) override {
    if (place.kind == Place::Kind::local) engine_.warm_up();
  }

  void run(const Place& place, const Request& request, const Sink& sink,
           const std::stop_token& stop) override {
    Request placed = request;
    placed.device = place.device;
    (place.kind == Place::Kind::cpuOnly ? cpuEngine_ : engine_).run(placed, sink, stop);
    malloc_trim(0);  // the allocator would keep hundreds of megabytes of freed arrays while the window idles
  }

 private:
  Engine engine_;
  Engine cpuEngine_;  ///< never touches the driver
};

}  // namespace

std::unique_ptr<Runner> makeLocalRunner(const Catalogue& catalogue) {
  return std::make_unique<LocalRunner>(catalogue);
}

}  // namespace warpglass::gui
