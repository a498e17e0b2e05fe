#pragma once

#include "experiments/harness/workload.hpp"
#include "experiments/programs/host_code.hpp"

namespace warpglass {

/// The program of “Tasks on streams”.
HostCode gemv_host_code(const Configuration& point, const Workload& workload);

}  // namespace warpglass
