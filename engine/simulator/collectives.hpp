#pragma once

#include "simulator/events.hpp"

// What lanes and warps do together: shuffles, votes and barriers.
namespace warpglass::simulator {

/// Runs a shuffle or a vote whose members have all come, perhaps by different paths. False if there is none.
bool release_collective(Warp& warp, const Code& code, const Subscribers& subscribers);

/// Call it when no thread of the block can move. It lets them go on from their barrier, or returns why they
/// never can.
std::optional<Halt> release_barrier(std::span<Warp> warps, const Code& code, const Subscribers& subscribers);

}  // namespace warpglass::simulator
