#pragma once

#include <vector>

#include "simulator/scheduler.hpp"
#include "simulator/timing/block_trace.hpp"
#include "simulator/timing/machine_code.hpp"
#include "simulator/timing/requests.hpp"
#include "simulator/timing/turns.hpp"

namespace warpglass::timing {

/// Watches one block run, and writes down its steps.
class Recorder final : public simulator::Observer, public simulator::Watchers {
 public:
  struct Limits {
    int stretch = 0;  ///< as in Turns
    Count steps = 0;  ///< that are written down, with their lines
    Count executed = 0;
  };

  Recorder(const MachineCode& code, Limits limits) : code_(code), limits_(limits), requests_(code) {}

  void begin(const simulator::LaunchContext& context) override { context_ = &context; }
  std::vector<Observer*> observers_for(int) override { return {this}; }
  void end() override {}

  std::vector<Event> wants() const override {
    return {Event::block, Event::instruction, Event::access, Event::halt};
  }
  void block(Count block, Count, std::span<simulator::Warp> warps) override;
  void instruction(simulator::Warp& warp, const simulator::BoundInstruction& bound, simulator::Mask lanes,
                   simulator::Mask active) override;
  void access(const simulator::Access& access) override;
  void halt(const simulator::Halt& why) override { halt_ = why; }

  Count executed() const { return executed_; }
  const std::optional<simulator::Halt>& halted() const { return halt_; }
  /// Call it once, after the block has run to its end.
  BlockTrace take_trace();

 private:
  struct WarpState {
    std::vector<Turns> loops;
    std::vector<int> makers;  ///< for each register, the step that last wrote it
    int last_load = Step::none;
    std::array<int, 4> fragments{Step::none, Step::none, Step::none,
                                 Step::none};  ///< what a product waits for
    int last_product = Step::none;
    int awaits_request = Step::none;
    bool starts_region = false;
    std::uint16_t hops = 0;
  };

  /// Returns whether this turn of every loop around the instruction is written down.
  bool follow_loops(simulator::Warp& warp, const simulator::BoundInstruction& bound, int at,
                    simulator::Mask lanes, simulator::Mask active);
  void add_step(int warp, int at, simulator::Mask lanes, simulator::Mask active);

  const MachineCode& code_;
  Limits limits_;
  const simulator::LaunchContext* context_ = nullptr;
  RequestBuilder requests_;
  BlockTrace trace_;
  std::vector<WarpState> warps_;
  Count executed_ = 0;
  std::optional<simulator::Halt> halt_;
};

}  // namespace warpglass::timing
