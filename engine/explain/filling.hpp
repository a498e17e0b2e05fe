// How a launch fills the card, and what one scheduler does meanwhile, in words.
#pragma once

#include <vector>

#include "report/headline.hpp"
#include "simulator/timing/predict.hpp"

namespace warpglass::explain {

/// A wave is as many blocks as the whole card holds at once.
struct Waves {
  Waves(const timing::Filling& filling, Count all_blocks);

  Count blocks;
  Count size;   ///< in blocks
  Count count;  ///< with the last, which may not be full
  Count tail;   ///< the blocks of a last wave that is not full and follows others; otherwise 0
};

/// `analysis` must be of the same kernel, whose first launch has that `launch`.
Headline filling_headline(const timing::Filling& filling, const Launch& launch, const Analysis& analysis);

/// The cycles at which a picture of the scheduler stops, in order. The last ends the picture.
std::vector<double> scheduler_stops(const timing::Filling& filling);

/// What the scheduler and its warps do in that cycle.
Message scheduler_at(const timing::Filling& filling, double cycle);

/// What it has done up to that cycle.
Message scheduler_until(const timing::Filling& filling, double cycle);

/// Warps are numbered by their place in the SM.
std::vector<int> scheduler_warps(const timing::Filling& filling);

}  // namespace warpglass::explain
