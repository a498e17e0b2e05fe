#pragma once

#include <functional>

#include "warps/lines.hpp"
#include "warps/steps.hpp"

namespace warpglass::warps {

/// A launch with its arguments in place, whether of a teaching kernel or of a user's own.
struct AnyLaunch {
  struct Spot {
    std::string name;  ///< of the buffer
    Count offset = 0;  ///< in bytes
  };

  Launch launch;
  std::function<simulator::Summary(const simulator::Options&, simulator::Observer*)> run;
  std::function<Spot(std::uint64_t address)> locate;
};

/// With its arrays as they are at the start. The subject must outlive it.
AnyLaunch start_launch(const Subject& subject);

// As for a Subject.
WarpTrace trace_warp(const AnyLaunch& any, Count block, int warp, std::size_t steps,
                     const std::stop_token& stop);
LineCosts trace_lines(const AnyLaunch& any, const std::stop_token& stop);

}  // namespace warpglass::warps
