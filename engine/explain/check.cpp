#include "explain/check.hpp"

#include <algorithm>

#include "simulator/counters/cost.hpp"

namespace warpglass::explain {
namespace {

/// Ends a trace whose blocks turn out far longer than the first, or whose requests are scattered.
class WorkLimit final : public simulator::Observer {
 public:
  explicit WorkLimit(Budget budget) : left_(2 * budget.instructions) {}

  std::vector<Event> wants() const override { return {Event::access, Event::branch}; }
  void access(const simulator::Access& access) override { spend(1 + costs_(access).sectors / 4); }
  void branch(const simulator::Branch&) override { spend(1); }

 private:
  void spend(Count work) {
    if ((left_ -= work) < 0) throw simulator::SeenEnough();
  }

  simulator::CostCache costs_;
  Count left_;
};

}  // namespace

Check check(Simulation& simulation, const simulator::Options& options, simulator::Observer* observer) {
  const LaunchSetup& setup = simulation.setup();
  const bool whole = options.blocks.empty();
  Check checked{simulation.run(options, observer),
                {},
                whole ? setup.launch().grid.product() : std::ssize(options.blocks)};
  // A later launch would read what the blocks that were left out should have written.
  if (!whole) return checked;
  for (std::size_t launch = 1; checked.summary.complete && launch < setup.launches.size(); ++launch)
    checked.summary.add(simulation.run(options, observer, launch));
  if (checked.summary.complete && setup.verify) checked.mismatch = setup.verify(simulation, options.stop);
  return checked;
}

Check check(const LaunchSetup& setup, const simulator::Options& options, simulator::Observer* observer) {
  Simulation simulation(setup);
  return check(simulation, options, observer);
}

Check check_within(const LaunchSetup& setup, Budget budget, const std::stop_token& stop) {
  const Count all = setup.launch().grid.product();
  const auto check_ends = [&](Count blocks) {
    simulator::Options options{.step_limit = budget.instructions, .stop = stop};
    for (Count i = 0; i < blocks; ++i)
      options.blocks.push_back(i < blocks - blocks / 2 ? i : all - blocks + i);
    WorkLimit limit(budget);
    return check(setup, options, &limit);
  };
  Check first = check_ends(1);
  if (!first.summary.complete || all == 1) return first;
  const Count affordable = budget.instructions / std::max<Count>(first.summary.tally.instructions().warps, 1);
  return check_ends(std::min(all, std::clamp<Count>(affordable, 2, budget.blocks)));
}

Message extent_of(const Check& checked, const Launch& launch, Budget budget) {
  const Count all = launch.grid.product();
  const Count chosen = checked.chosen_blocks;
  if (!checked.summary.complete) {
    return say("traced-part", "The trace stopped early, with {done} of {all} blocks done.",
               {{"done", checked.summary.blocks}, {"all", all}});
  }
  if (chosen == all)
    return say("traced-all", all == 1 ? "Traced its one block." : "Traced all {all} blocks.", {{"all", all}});
  return say(
      "traced-ends",
      "Traced the first {first} and the last {last} of {all} blocks. The window stops at about {limit} warp "
      "instructions or {most} blocks; warpglass-cli trace does them all.",
      {{"first", chosen - chosen / 2},
       {"last", chosen / 2},
       {"all", all},
       {"limit", budget.instructions},
       {"most", budget.blocks}});
}

}  // namespace warpglass::explain
