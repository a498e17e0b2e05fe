#pragma once

#include "explain/steps.hpp"
#include "explain/why.hpp"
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

/// The first moment that asks most of the unit which holds the slower kernel back. `kernels` are the timing
/// model's view of the same launches; without them, it is the first moment.
std::size_t telling_moment(const std::vector<TracedWarp>& traced_warps, const std::vector<Moment>& moments,
                           const std::vector<PredictedKernel>& kernels);

/// Why one of two kernels is faster, in a sentence, unless the steps of that moment show it by themselves.
std::optional<Message> cause_not_shown(const std::vector<TracedWarp>& traced_warps, const Moment& moment,
                                       const std::vector<PredictedKernel>& kernels);

/// The one or two variants to show for a request: the experiment's contrast, unless the request leaves it
/// out and names other teaching kernels, or one of them and a tuned kernel. Empty if the experiment has
/// nothing to trace.
std::vector<std::string> default_pair(const ExperimentSpec& spec, const std::vector<std::string>& requested);

/// Whether it is a tuned kernel of ours, which can be traced as a teaching kernel can.
inline bool is_tuned_kernel(const VariantSpec& variant) {
  return variant.role == Role::tuned && !variant.kernel.empty();
}

bool alike(const WarpStep& one, const WarpStep& other);

/// Whether the warp diverges there, or its request is wasteful as Requests has it.
bool wasteful(const WarpStep& step);

}  // namespace warpglass::explain
