#pragma once

#include "experiments/harness/workload.hpp"
#include "explain/launch_setup.hpp"

namespace warpglass::explain {

/// The launches, buffers and right answers of a workload of kernels. Throws a Refusal for a kernel that the
/// tracer cannot run.
LaunchSetup setup_of(const std::shared_ptr<const Workload>& workload);

/// Runs a folder's reference, or a kernel that fills an array, in the simulator. It throws a Refusal for one
/// with a fault, for one that would take too long, and when it is stopped.
KernelRunner simulated_runner(const std::stop_token& stop = {});

}  // namespace warpglass::explain
