#pragma once

#include "trace/events.hpp"

// What a request costs, from its addresses alone. Each lane's address is a multiple of the width.
namespace warpglass::trace {

inline constexpr int sector_bytes = 32;
inline constexpr int banks = 32;
inline constexpr int bank_bytes = 4;

/// Sets `sectors` and `useful_bytes`.
void count_sectors(Access& access);

/// Sets `wavefronts` and `conflicts`.
void count_wavefronts(Access& access);

}  // namespace warpglass::trace
