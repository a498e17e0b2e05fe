#pragma once

#include "model/events.hpp"

namespace warpglass {

/// The GPU measurement with the shortest kernel time, or null if none has a time. It points into the results.
const Measurement* best_launch(const Results& results);

}  // namespace warpglass
