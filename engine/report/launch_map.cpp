#include "report/launch_map.hpp"

#include "report/comparison.hpp"

namespace warpglass {

const Measurement* best_launch(const Results& results) {
  const Measurement* best = nullptr;
  for (const Measurement& each : results.measurements) {
    if (each.processor != Processor::gpu || !is_timed(each)) continue;
    if (!best || each.compute_seconds().median < best->compute_seconds().median) best = &each;
  }
  return best;
}

}  // namespace warpglass
