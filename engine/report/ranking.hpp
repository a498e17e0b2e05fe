#pragma once

#include <vector>

#include "model/events.hpp"
#include "report/comparison.hpp"

namespace warpglass {

using Entrants = std::vector<const Measurement*>;

/// The measurements of a run with no sweep that can be ranked: those with a time. It points into the results.
struct Ranking {
  Ranking(const Results& results, Measure ranked_by);

  const Stats& seconds(const Measurement& entrant) const { return seconds_of(entrant, measure); }
  Comparison compare(const Measurement& subject, const Measurement& baseline) const;

  /// Null when there are none.
  const Measurement* fastest(const Entrants& entrants) const;
  const Measurement* slowest(const Entrants& entrants) const;

  /// As the chart's row is named.
  Message name(const Measurement& entrant) const { return entrant.title(several_modes); }

  Measure measure;
  Entrants cpu;
  Entrants gpu;
  bool several_modes;
};

/// Whether the GPU measurements are in more than one memory mode.
bool has_several_modes(const Results& results);

/// The measurement's values of the swept parameters but the memory mode: `size 16M, block 256`.
Message sweep_point(const Request& request, const Measurement& measurement);

/// The name, followed by the point of a sweep unless that is empty.
Message at_point(const Message& name, const Message& point);

}  // namespace warpglass
