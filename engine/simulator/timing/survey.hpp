#pragma once

#include <vector>

#include "simulator/timing/sampler.hpp"

namespace warpglass::timing {

/// A box of the grid, for all of whose blocks one trace stands.
struct Region {
  Dim3 first;
  Dim3 extent;
  const BlockTrace* trace = nullptr;
};

/// Covers the grid with regions. They are small where the blocks' work differs, as at a ragged edge or where
/// the data ends, and large where it does not.
std::vector<Region> survey(Sampler& sampler, Count budget);

/// Returns `count` blocks that would be on one SM together, and may share data in its L1. Empty where the
/// grid's blocks differ, so that these could not stand for them all.
std::vector<const BlockTrace*> blocks_of_one_sm(Sampler& sampler, const std::vector<Region>& regions,
                                                int multiprocessors, Count count);

/// Returns the steps of a block, with those that they stand for.
double work_of(const BlockTrace& trace);

}  // namespace warpglass::timing
