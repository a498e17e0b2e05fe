#include "gui/state/runner.hpp"

#include "backends/backends.hpp"

namespace warpglass::gui {
namespace {

class BackendsRunner : public Runner {
 public:
  explicit BackendsRunner(const Catalogue& catalogue) : backends_(catalogue) {}

  Devices devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop) override {
    return backends_.devices(backend, waiting, stop);
  }

  Backend defaultFor(const Request& request) override { return backends_.default_for(request); }

  Recording recording(const std::string& name) override { return backends_.recording(name); }

  void warmUp() override { backends_.warm_up(); }

  void run(const Backend& backend, const Request& request, const Sink& sink,
           const std::stop_token& stop) override {
    backends_.run(backend, request, sink, stop);
  }

 private:
  Backends backends_;
};

}  // namespace

std::unique_ptr<Runner> makeRunner(const Catalogue& catalogue) {
  return std::make_unique<BackendsRunner>(catalogue);
}

}  // namespace warpglass::gui
