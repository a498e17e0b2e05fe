#pragma once

#include "explain/steps.hpp"
#include "model/spec.hpp"

// The same warp of one or two kernels, stepped through together.
namespace warpglass::explain {

/// One kernel's warp, with all that a picture of it needs. It refers to nothing else.
struct TracedWarp {
  std::string variant;
  std::string label;
  std::string kernel;
  std::string hash;  ///< of the kernel's file, as in KernelUsed
  Launch launch;
  WarpTrace trace;
  std::map<int, std::string> lines;  ///< the source of its steps, by line number
};

/// Throws a Refusal if the launch has no such block or warp.
TracedWarp trace_kernel_warp(const LaunchSetup& setup, Count block, int warp, std::size_t steps,
                             const std::stop_token& stop = {});

/// Where one traced warp is at one moment.
struct StepPosition {
  std::size_t done = 0;  ///< steps, counting the one that it takes now
  bool moves = false;    ///< false while another traced warp takes a step that this one lacks
};

/// A StepPosition for each traced warp. At least one of them moves.
using Moment = std::vector<StepPosition>;

/// The step that a traced warp takes at that moment; null if it takes none.
const WarpStep* step_at(const TracedWarp& traced_warp, const StepPosition& position);

/// Pairs like steps of one or two traced warps, loads with loads and stores with stores, and leaves none out.
/// Where a trace has more steps it ends early, so that a longer trace only ever adds moments.
std::vector<Moment> pair_steps(const std::vector<TracedWarp>& traced_warps);

/// The first moment at which the traced warps differ in cost; or else the first that wastes anything; or else
/// 0.
std::size_t telling_moment(const std::vector<TracedWarp>& traced_warps, const std::vector<Moment>& moments);

/// The one or two variants to show for a request: the experiment's contrast, unless the request leaves it
/// out and names other teaching kernels. Empty if the experiment has nothing to trace.
std::vector<std::string> default_pair(const ExperimentSpec& spec, const std::vector<std::string>& requested);

bool alike(const WarpStep& one, const WarpStep& other);

/// Whether the warp diverges there, or its request is wasteful as Requests has it.
bool wasteful(const WarpStep& step);

}  // namespace warpglass::explain
