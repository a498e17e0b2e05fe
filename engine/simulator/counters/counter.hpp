#pragma once

#include "simulator/counters/cost.hpp"
#include "simulator/counters/tally.hpp"

namespace warpglass::simulator {

/// Counts what one worker's blocks do, by instruction.
class Counter final : public Observer {
 public:
  explicit Counter(const LaunchContext& context);

  std::vector<Event> wants() const override {
    return {Event::ran, Event::access, Event::branch, Event::barrier};
  }
  void ran(int first, int end, Mask lanes) override;
  void access(const Access& access) override;
  void branch(const Branch& branch) override;
  void barrier(const Barrier& barrier) override;

  Tally tally() const;

 private:
  struct OfInstruction {
    Tally::Instructions change;  ///< how much more often it ran than the instruction before it
    Tally::Branches branches;
    std::array<Tally::Counts*, 4> by_space{};  ///< into counted_
  };

  const LaunchContext& context_;
  std::vector<OfInstruction> instructions_;
  CostCache costs_;
  Tally counted_;  ///< the sites and barriers
};

}  // namespace warpglass::simulator
