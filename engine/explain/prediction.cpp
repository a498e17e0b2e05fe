#include "explain/prediction.hpp"

#include <algorithm>
#include <cmath>

namespace warpglass::explain {
namespace {

/// L2 keeps nothing of the host's memory, so whatever misses L1 crosses the bus.
CardProfile across_the_bus(CardProfile card) {
  card.l2_latency = card.dram_latency = card.mapped_latency;
  card.flushed_bytes = 0;
  return card;
}

void add_the_bus(Analysis& analysis, const CardProfile& card) {
  const double reading = analysis.counts.l2_load_bytes / card.mapped_read_rate;
  const double writing = analysis.counts.l2_store_bytes / card.mapped_write_rate;
  // The two directions work at once, and get in each other's way only when both are busy.
  const double crossing = std::pow(std::pow(reading, 4) + std::pow(writing, 4), 0.25);
  const double stretch = crossing / std::max(analysis.needs(Unit::l2), 1e-12);
  std::erase_if(analysis.lines, [](const LineTime& line) { return line.unit == Unit::dram; });
  for (LineTime& line : analysis.lines) {
    if (line.unit == Unit::l2) line = {Unit::pcie, line.line, line.seconds * stretch};
  }
  analysis.units.erase(Unit::dram);
  analysis.units.erase(Unit::l2);
  analysis.units[Unit::pcie] = crossing;
  analysis.counts.dram_bytes = analysis.counts.l2_load_bytes + analysis.counts.l2_store_bytes;
  analysis.seconds = std::max(analysis.seconds, analysis.needs(Unit::launch) + crossing);
  // How requests are packed for the bus depends on the host, and the model knows nothing of it.
  analysis.low = analysis.seconds / 1.3;
  analysis.high = analysis.seconds * 1.3;
}

}  // namespace

timing::Prediction predict(const LaunchSetup& setup, const CardProfile& card, const std::stop_token& stop) {
  const bool crosses = setup.is_zero_copy && !card.gpu.integrated;
  const CardProfile seen = crosses ? across_the_bus(card) : card;
  Simulation simulation(setup);
  timing::Prediction all = simulation.predict(seen, {.is_cold = setup.is_cold || crosses, .stop = stop});
  const timing::Conditions later{.is_cold = crosses, .follows_launch = true, .stop = stop};
  const auto repeats = static_cast<double>(setup.repeats);
  if (repeats > 1) all.analysis.add(simulation.predict(seen, later).analysis, repeats - 1);
  for (std::size_t launch = 1; launch < setup.launches.size(); ++launch)
    all.analysis.add(simulation.predict(seen, later, launch).analysis, repeats);
  if (crosses) add_the_bus(all.analysis, card);
  return all;
}

}  // namespace warpglass::explain
