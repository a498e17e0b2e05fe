#pragma once

#include "experiments/harness/array_set.hpp"
#include "experiments/harness/job.hpp"
#include "measure/verdict.hpp"

namespace warpglass {

Demands demands_of(const Job& job, const Workload& workload);

/// Gives a timed measurement its verdicts, and the notes that help to read its times.
void appraise(Measurement& measurement, const Job& job, const Workload& workload, const ArraySet& arrays,
              const Machine& machine);

}  // namespace warpglass
