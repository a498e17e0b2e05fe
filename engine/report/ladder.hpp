#pragma once

#include "report/ranking.hpp"

// A ladder is a series of variants of which each changes one idea in the step below.
namespace warpglass {

/// What one step's idea bought.
struct LadderStep {
  const Measurement* rung = nullptr;
  const Measurement* below = nullptr;
  Comparison result;
  bool per_byte = false;  ///< the two move different amounts, so their rates are compared

  /// `3.2× faster`, `about the same`
  Message words() const;

  /// `3.2× faster than Naive`
  Message words_with_name() const;
};

/// Those of the entrants that are on a ladder, from the bottom up; none if there are fewer than two. Steps
/// may be missing between them. Needs entrants of the same settings.
Entrants ladder_of(const Entrants& entrants);

/// Its label, which is how a ladder names a step.
Message step_name(const Measurement& rung);

}  // namespace warpglass
