#pragma once

#include <functional>

#include "experiments/harness/runner.hpp"

// The benchmark of the tuned paths: each takes turns with its peers, and only their ratio counts.
namespace warpglass::bench {

struct Contender {
  std::string name;
  std::string variant;
  Settings settings;  ///< those that differ from the race's

  /// Swaps the variant's work for a peer's that no experiment offers. It is verified all the same.
  std::function<void(Workload&)> rework;

  /// For a floor, which only moves the variant's data: does so once, and gives the seconds.
  std::function<double(const ArraySet&, OpenGpu*)> floor;
};

struct Target {
  enum class Kind {
    time_at_most,        ///< our time over the peer's
    time_within_spread,  ///< the same, or the quartiles reach each other
    speed_at_least,      ///< the peer's time over ours, times `scale`
    share_of_ceiling,    ///< our bandwidth over the measured ceiling of DRAM; there is no peer
    time_over_floor,     ///< our time over that of our bytes at that ceiling, plus one launch; likewise
    memory_at_most,      ///< the memory that we take beyond the buffers, over theirs; there are no times
  };

  Kind kind;
  double limit;
  std::vector<std::size_t> ours;   ///< contenders, of which the best counts
  std::vector<std::size_t> peers;  ///< likewise
  double scale = 1;                ///< our bytes over the peer's
};

struct Race {
  std::string id;
  std::string experiment;
  Settings settings;
  bool wall_time = false;  ///< rather than kernel time
  std::vector<Contender> contenders;
  std::vector<Target> targets;

  /// A parameter that is first scaled until the last contender's kernel takes as long as each of its copies.
  std::string balanced_by;
};

/// How one target fared.
struct Outcome {
  std::string race;
  Target target;
  Status status = Status::verified;
  std::optional<Message> reason;  ///< for any other status
  std::string ours;
  std::string peer;
  Stats our_seconds;
  Stats peer_seconds;  ///< where there is no peer, what the ceiling would allow
  double ratio = 0;
  bool met = false;
  std::optional<double> thread_instructions_per_second;  ///< of the tracer
};

/// Fills in the ratio, and whether the target is met, from the two times.
void judge(Outcome& outcome);

std::vector<Race> standard_races(const CpuInfo& cpu);

/// Verifies every contender, then samples them in turn. Gives an outcome for each target.
std::vector<Outcome> run_race(const Race& race, const Catalogue& catalogue, OpenGpu* gpu,
                              const Machine& machine);

}  // namespace warpglass::bench
