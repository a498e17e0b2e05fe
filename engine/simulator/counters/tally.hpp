#pragma once

#include <map>

#include "simulator/events.hpp"

namespace warpglass::simulator {

/// What one launch or several did, added up by source line.
struct Tally {
  /// The accesses of one line that are alike.
  struct Site {
    int line = 0;
    Space space = Space::global;
    Operation operation = Operation::load;
    int width = 0;

    auto operator<=>(const Site&) const = default;
  };

  /// The last five are as in Cost.
  struct Counts {
    Count requests = 0;
    Count lanes = 0;
    Count sectors = 0;
    Count useful_bytes = 0;
    Count wavefronts = 0;
    Count conflicts = 0;
    Count collisions = 0;

    void add(const Counts& more);
    bool operator==(const Counts&) const = default;
  };

  struct Branches {
    Count executed = 0;
    Count divergent = 0;

    bool operator==(const Branches&) const = default;
  };

  struct Instructions {
    Count warps = 0;    ///< how often a warp ran one
    Count threads = 0;  ///< the same, counting each active lane

    void add(const Instructions& more);
    bool operator==(const Instructions&) const = default;
  };

  std::map<Site, Counts> sites;
  std::map<int, Branches> branches;
  std::map<int, Instructions> lines;
  std::map<ptx::Pipe, Instructions> pipes;
  Count barriers = 0;  ///< that a block passed

  Count partial_barriers = 0;  ///< those that part of the block had returned before, which is no fault

  void add(const Tally& more);
  Counts total(Space space, Operation operation) const;
  Instructions instructions() const;
  Instructions instructions(ptx::Pipe pipe) const {
    return pipes.contains(pipe) ? pipes.at(pipe) : Instructions();
  }
  bool operator==(const Tally&) const = default;
};

}  // namespace warpglass::simulator
