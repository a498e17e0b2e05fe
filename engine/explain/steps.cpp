#include "explain/steps.hpp"

#include "simulator/counters/cost.hpp"

namespace warpglass::explain {
namespace {

/// Keeps the steps of one warp, and ends the trace at the first one too many.
class StepKeeper final : public simulator::Observer {
 public:
  StepKeeper(const Simulation& simulation, WarpTrace& trace, std::size_t most)
      : simulation_(&simulation), trace_(&trace), most_(most) {}

  std::vector<Event> wants() const override { return {Event::access, Event::branch}; }

  void access(const simulator::Access& access) override {
    const bool global = access.space == simulator::Space::global;
    if (access.at.warp != trace_->warp || (!global && access.space != simulator::Space::shared)) return;
    const simulator::Cost cost = simulator::cost_of(access);
    WarpStep step{.kind = global ? WarpStep::Kind::global : WarpStep::Kind::shared,
                  .line = access.at.line,
                  .active = access.active,
                  .operation = access.operation,
                  .width = access.width,
                  .sectors = cost.sectors,
                  .useful_bytes = cost.useful_bytes,
                  .wavefronts = cost.wavefronts,
                  .conflicts = cost.conflicts};
    std::uint64_t start = 0;
    if (global && access.active != 0) {
      const std::uint64_t first = access.address(std::countr_zero(access.active));
      const auto spot = simulation_->locate(first);
      start = first - spot.offset;
      step.array = spot.name;
    }
    simulator::for_each_lane(access.active, [&](int lane) {
      step.offsets[lane] = static_cast<Count>(access.address(lane) - start);
    });
    keep(std::move(step));
  }

  void branch(const simulator::Branch& branch) override {
    if (branch.at.warp != trace_->warp || !branch.divergent()) return;
    keep({.kind = WarpStep::Kind::branch,
          .line = branch.at.line,
          .active = branch.active,
          .taken = branch.taken});
  }

 private:
  void keep(WarpStep step) {
    if (trace_->steps.size() < most_) return trace_->steps.push_back(std::move(step));
    trace_->more = true;
    throw simulator::SeenEnough();
  }

  const Simulation* simulation_;
  WarpTrace* trace_;
  std::size_t most_;
};

}  // namespace

WarpTrace trace_warp(const LaunchSetup& setup, Count block, int warp, std::size_t steps,
                     const std::stop_token& stop) {
  const int in_block = simulator::warps_in(setup.launch().block);
  if (warp < 0 || warp >= in_block) {
    throw Refusal(say("no-such-warp", "The block's warps are 0 to {last}, and there is no warp {warp}.",
                      {{"last", in_block - 1}, {"warp", warp}})
                      .about("warp"));
  }
  const Count lanes = setup.launch().block.product() - Count{warp} * warp_size;
  WarpTrace traced{block, warp, lanes >= warp_size ? ~simulator::Mask{0} : (simulator::Mask{1} << lanes) - 1};
  Simulation simulation(setup);
  StepKeeper keeper(simulation, traced, steps);
  traced.findings = simulation.run({.blocks = {block}, .stop = stop, .first_warp = warp}, &keeper).findings;
  return traced;
}

}  // namespace warpglass::explain
