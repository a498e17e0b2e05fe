#pragma once

#include "experiments/harness/array_set.hpp"
#include "experiments/harness/job.hpp"

namespace warpglass {

/// Gives a timed measurement its verdicts, and the notes that help to read its times.
void appraise(Measurement& measurement, const Job& job, const Workload& workload, const ArraySet& arrays,
              const Machine& machine);

}  // namespace warpglass
