// Which of a launch's requests reach DRAM. One block cannot tell, since its neighbours may have brought its
// data into L2 already. So a small patch of neighbouring blocks is traced, as a miniature of the grid.
#pragma once

#include <vector>

#include "model/card.hpp"
#include "simulator/timing/survey.hpp"

namespace warpglass::timing {

class Footprint {
 public:
  struct Setting {
    Count resident_blocks = 0;  ///< on the whole card at once
    bool is_cold = true;        ///< L2 was flushed before the launch
    Count budget = 0;           ///< for the patch
  };

  Footprint(Sampler& sampler, const std::vector<Region>& regions, const MachineCode& code,
            const CardProfile& card, Setting setting);

  /// What DRAM does for one line of a request, on average.
  struct Traffic {
    double chance = 0;  ///< that it does anything
    double waits = 0;   ///< the chance that the line is still on its way, perhaps for a neighbouring block
    double bytes = 0;   ///< these two are for when it does
    double seconds = 0;
  };
  Traffic traffic(int instruction, const Line& line) const;

  /// Whether the instruction's data is so little that it stays in L1 from one block to the next.
  bool stays_in_l1(int instruction, double l1_bytes) const {
    return instructions_[instruction].buffer_bytes <= l1_bytes;
  }

  /// Whether a request's lines mostly all miss L2 or all hit, as where a table is missed only until it has
  /// come in.
  bool misses_together(int instruction) const { return instructions_[instruction].misses_together; }

 private:
  /// For a sector that is fresh to its block.
  struct OfInstruction {
    double chance = 0;
    double waits = 0;
    double transfers = 1;  ///< 2 where it is read as well as written
    double seconds = 0;    ///< for each transfer
    double buffer_bytes = 0;
    bool misses_together = true;
  };

  /// Returns the chance that L2 has lost a line, after so many bytes of others have passed through it.
  double loss(double bytes) const;

  const CardProfile& card_;
  int fetch_sectors_;
  std::vector<OfInstruction> instructions_;
  double bytes_per_line_ = 0;  ///< that pass through L2 while one warp uses one line
  double total_bytes_ = 0;
};

int fetch_sectors_of(const CardProfile& card);

/// Atomics on one sector queue up, and so do those on neighbouring sectors, which one slice of L2 serves.
/// Returns the seconds of the longest such queue, divided by those that all the atomics would take one after
/// another.
double atomic_contention(Sampler& sampler, const std::vector<Region>& regions, const MachineCode& code,
                         const CardProfile& card, Count resident_blocks);

}  // namespace warpglass::timing
