#pragma once

#include "warps/pairing.hpp"

namespace warpglass::warps {

/// What one or two strands do at that moment, in a sentence.
Message headline(const std::vector<Strand>& strands, const Moment& moment);

/// `16 sectors · 25% of the bytes used`, `32 wavefronts · 31 conflicts`
Message cost_of(const Step& step);

/// `load 1 of 2`: the place of a strand's step among those like it. The stand must move.
Message ordinal_of(const Strand& strand, const Stand& stand);

}  // namespace warpglass::warps
