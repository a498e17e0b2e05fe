#pragma once

#include "trace/events.hpp"

namespace warpglass::trace {

/// `Line 4, thread 16 of block 78 reads element 10,000 of x, a buffer of 10,000.`
std::string describe(const Finding& finding);

}  // namespace warpglass::trace
