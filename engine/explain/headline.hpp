#pragma once

#include "explain/pairing.hpp"

namespace warpglass::explain {

/// What one or two traced warps do at that moment, in a sentence.
Message headline(const std::vector<TracedWarp>& traced_warps, const Moment& moment);

/// `16 sectors · 25% of the bytes used`, `32 wavefronts · 31 conflicts`
Message cost_of(const WarpStep& step);

/// `load 1 of 2`: the place of a traced warp's step among those like it. The stand must move.
Message ordinal_of(const TracedWarp& traced_warp, const StepPosition& position);

}  // namespace warpglass::explain
