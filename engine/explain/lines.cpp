#include "explain/lines.hpp"

namespace warpglass::explain {
namespace {

// The bounds are on work and not on time, so that every machine shows the same figures. Sectors have one
// because a scattered request fills a page for each lane.
constexpr Count most_warp_instructions = 60'000;
constexpr Count most_sectors = 100'000;

class LineTally final : public simulator::Observer {
 public:
  std::vector<Event> wants() const override { return {Event::access, Event::branch}; }

  void access(const simulator::Access& access) override {
    const bool global = access.space == simulator::Space::global;
    if (!global && access.space != simulator::Space::shared) return;
    LineCost& line = lines[access.at.line];
    const simulator::Cost cost = simulator::cost_of(access);
    (global ? line.global : line.shared)[access.operation].add(cost);
    if ((sectors_ += cost.sectors) >= most_sectors) throw simulator::SeenEnough();
  }

  void branch(const simulator::Branch& branch) override {
    LineCost& line = lines[branch.at.line];
    ++line.branches;
    if (branch.divergent()) ++line.divergent;
  }

  std::map<int, LineCost> lines;

 private:
  Count sectors_ = 0;
};

}  // namespace

LineCosts trace_lines(const LaunchSetup& setup, const std::stop_token& stop) {
  LineTally tally;
  simulator::Summary summary =
      Simulation(setup).run({.blocks = {0}, .step_limit = most_warp_instructions, .stop = stop}, &tally);
  // That limit is ours, and no fault of the kernel's.
  std::erase_if(summary.findings,
                [](const simulator::Finding& finding) { return finding.kind == "step-limit"; });
  return {std::move(tally.lines), summary.complete, std::move(summary.findings)};
}

}  // namespace warpglass::explain
