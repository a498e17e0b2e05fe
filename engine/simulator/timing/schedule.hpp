#pragma once

#include <vector>

#include "simulator/timing/block_trace.hpp"
#include "simulator/timing/machine_code.hpp"

namespace warpglass::timing {

/// Puts a warp's steps into the order that ptxas would give them. Within each region it moves loads up, as
/// far as stores and the registers for their results allow, and moves down whatever would wait for them.
void schedule(std::vector<Step>& steps, const BlockTrace& trace, const MachineCode& code);

}  // namespace warpglass::timing
