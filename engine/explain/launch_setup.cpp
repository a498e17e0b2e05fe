#include "explain/launch_setup.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace warpglass::explain {

std::string LaunchSetup::line(int number) const {
  const auto lines = split(source, "\n");
  return number >= 1 && number <= std::ssize(lines) ? std::string(trim(lines[number - 1])) : std::string();
}

simulator::Summary Simulation::run(const simulator::Options& options, simulator::Observer* observer,
                                   std::size_t launch) {
  const LaunchSetup::KernelLaunch& chosen = setup_->launches.at(launch);
  return simulator::trace(device_, *chosen.kernel, chosen.launch, arguments_.at(launch).values, options,
                          observer);
}

timing::Prediction Simulation::predict(const CardProfile& card, timing::Conditions conditions,
                                       std::size_t launch) {
  const LaunchSetup::KernelLaunch& chosen = setup_->launches.at(launch);
  conditions.registers = chosen.registers(card.gpu.architecture());
  return timing::predict(device_, *chosen.kernel, chosen.launch, arguments_.at(launch).values, card,
                         conditions);
}

Simulation::Spot Simulation::locate(std::uint64_t address) const {
  const simulator::Allocation* allocation = device_.memory().find(address);
  if (allocation == nullptr) return {};
  const auto found =
      std::ranges::find(buffers(), allocation->address(), &simulator::Arguments::Placed::address);
  return {found == buffers().end() ? -1 : static_cast<int>(found - buffers().begin()),
          static_cast<Count>(address - allocation->address()), allocation->buffer().name};
}

std::string Simulation::read(std::size_t buffer) const {
  return device_.memory().read(buffers().at(buffer).address, buffers()[buffer].bytes);
}

}  // namespace warpglass::explain
