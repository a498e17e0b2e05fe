#include "explain/prediction.hpp"

namespace warpglass::explain {

timing::Prediction predict(const LaunchSetup& setup, const CardProfile& card, const std::stop_token& stop) {
  Simulation simulation(setup);
  timing::Prediction all = simulation.predict(card, {.is_cold = setup.is_cold, .stop = stop});
  const timing::Conditions later{.is_cold = false, .follows_launch = true, .stop = stop};
  const auto repeats = static_cast<double>(setup.repeats);
  if (repeats > 1) all.analysis.add(simulation.predict(card, later).analysis, repeats - 1);
  for (std::size_t launch = 1; launch < setup.launches.size(); ++launch)
    all.analysis.add(simulation.predict(card, later, launch).analysis, repeats);
  return all;
}

}  // namespace warpglass::explain
