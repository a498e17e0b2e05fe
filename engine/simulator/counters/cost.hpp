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

/// Gives what cost_of() does, for the requests of one executor. Moving a request by whole sectors changes no
/// count, so it keeps the costs of recent patterns.
class CostCache {
 public:
  const Cost& operator()(const Access& access) {
    static_assert(Access::key_bytes == sector_bytes);
    const int kind =
        (access.width * 4 + static_cast<int>(access.space)) * 4 + static_cast<int>(access.operation);
    const std::uint64_t key = access.pattern_key * 512 + kind;
    Known& known = known_[key * 0x9E3779B97F4A7C15 >> 55];
    if (known.key != key || access.pattern_key == 0) known = {key, cost_of(access)};
    return known.cost;
  }

 private:
  struct Known {
    std::uint64_t key = 0;
    Cost cost;
  };

  std::vector<Known> known_{512};
};

}  // namespace warpglass::simulator
