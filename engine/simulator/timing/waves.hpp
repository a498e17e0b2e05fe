// The whole card, block by block. A block starts when an SM has room for it, and the blocks on an SM slow
// each other down as far as they need the same units.
#pragma once

#include <span>
#include <vector>

#include "simulator/timing/costs.hpp"

namespace warpglass::timing {

/// Consecutive blocks that are alike.
struct BlockRun {
  Count blocks = 0;
  double alone = 0;  ///< the cycles that one takes with the card to itself
  Demand demand{};
};

struct WaveSetting {
  int multiprocessors = 1;
  int block_slots = 1;        ///< on each
  int schedulers = 1;         ///< likewise
  double start_interval = 0;  ///< the fewest cycles between two blocks' starts
  double turnover = 0;        ///< from a block's end until the next runs in its place
  double other_sharers = 1;  ///< how many times over the card-wide units are asked for what these blocks need
};

/// Blocks that ran one after another in one slot. A small grid has one for each block.
struct Placement {
  int multiprocessor = 0;
  int slot = 0;
  Count first_block = 0;
  Count blocks = 0;
  double start = 0;
  double end = 0;
};

/// Returns the placements in the order of their ends.
std::vector<Placement> place_blocks(std::span<const BlockRun> runs, const WaveSetting& setting);

/// Returns the cycles that the busiest of a demand's servers needs. Those of one scheduler share it with the
/// others.
double busiest(const Demand& demand, int schedulers, bool card_wide);

}  // namespace warpglass::timing
