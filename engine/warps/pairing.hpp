#pragma once

#include "warps/steps.hpp"

// The same warp of one or two kernels, stepped through together.
namespace warpglass::warps {

/// One kernel's warp, with all that a picture of it needs. It refers to nothing else.
struct Strand {
  std::string variant;
  std::string label;
  std::string kernel;
  std::string hash;  ///< of the kernel's file, as in KernelUsed
  Launch launch;
  WarpTrace trace;
  std::map<int, std::string> lines;  ///< the source of its steps, by line number
};

/// Throws a Refusal if the launch has no such block or warp.
Strand trace_strand(const Subject& subject, Count block, int warp, std::size_t steps,
                    const std::stop_token& stop = {});

/// Where one strand is at one moment.
struct Stand {
  std::size_t done = 0;  ///< steps, counting the one that it takes now
  bool moves = false;    ///< false while another strand takes a step that this one lacks
};

/// A Stand for each strand. At least one of them moves.
using Moment = std::vector<Stand>;

/// The step that a strand takes at that moment; null if it takes none.
const Step* step_at(const Strand& strand, const Stand& stand);

/// Pairs like steps of one or two strands, loads with loads and stores with stores, and leaves none out.
/// Where a trace has more steps it ends early, so that a longer trace only ever adds moments.
std::vector<Moment> pair_steps(const std::vector<Strand>& strands);

/// The first moment at which the strands differ in cost; or else the first that wastes anything; or else 0.
std::size_t telling_moment(const std::vector<Strand>& strands, const std::vector<Moment>& moments);

/// The one or two variants to show for a request: the experiment's contrast, unless the request leaves it
/// out and names other teaching kernels. Empty if the experiment has nothing to trace.
std::vector<std::string> default_pair(const ExperimentSpec& spec, const std::vector<std::string>& requested);

bool alike(const Step& one, const Step& other);

/// Whether it has a bank conflict, parts the lanes, or needs more sectors than its bytes would fill.
bool wasteful(const Step& step);

}  // namespace warpglass::warps
