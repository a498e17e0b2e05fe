#pragma once

#include "simulator/events.hpp"

// What a request costs, from its addresses alone.
namespace warpglass::simulator {

inline constexpr int sector_bytes = 32;
inline constexpr int banks = 32;
inline constexpr int bank_bytes = 4;

struct Cost {
  int sectors = 0;       ///< global and local
  int useful_bytes = 0;  ///< global and local: the distinct bytes asked for
  int wavefronts = 0;    ///< shared
  int conflicts = 0;     ///< shared: the wavefronts beyond the fewest that this width allows
  int collisions = 0;    ///< of an atomic: the lanes whose address an earlier lane has too
};

Cost cost_of(const Access& access);

/// Gives what cost_of() does. Most requests have the same pattern of addresses as some recent one, so it
/// keeps those.
class CostCache {
 public:
  Cost operator()(const Access& access);

 private:
  struct Pattern {
    Words offsets{};  ///< from the sector of the first active lane
    Mask active = 0;
    int kind = 0;  ///< the space, the operation and the width
    Cost cost;
  };

  std::vector<Pattern> patterns_{128};
};

}  // namespace warpglass::simulator
