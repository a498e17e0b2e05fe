#pragma once

#include "simulator/checks/findings.hpp"

namespace warpglass::simulator {

/// Reports what is wrong at once, whatever becomes of it: a bad address, a missed barrier, a lane outside its
/// own mask, and a halt.
class FaultCheck final : public Observer {
 public:
  FaultCheck(const LaunchContext& context, Findings& findings) : context_(context), findings_(findings) {}

  std::vector<Event> wants() const override {
    return {Event::bad_access, Event::collective, Event::barrier, Event::halt};
  }
  void bad_access(const BadAccess& bad) override;
  void collective(const Collective& collective) override;
  void barrier(const Barrier& barrier) override;
  void halt(const Halt& halt) override;

 private:
  const LaunchContext& context_;
  Findings& findings_;
};

}  // namespace warpglass::simulator
