#pragma once

#include "bench/race.hpp"

namespace warpglass::bench {

/// The tracer races the clock, and needs no GPU.
struct TracerRace {
  std::string id;
  Target target;
  std::string peer;  ///< the pace to keep
  std::function<void(Outcome&)> measure;
};

/// `against` is another build's warpglass-cli to race, or empty.
std::vector<TracerRace> tracer_races(const Catalogue& catalogue, const std::string& against = {});

/// Skipped if it needs NVRTC or cores that this computer lacks; failed if the trace has a finding.
Outcome run_race(const TracerRace& race);

}  // namespace warpglass::bench
