#pragma once

#include <map>

#include "trace/events.hpp"

namespace warpglass::trace {

/// Adds up a trace by source line.
class Tally final : public Sink {
 public:
  /// The accesses of one line that are alike.
  struct Site {
    int line = 0;
    Space space = Space::global;
    Operation operation = Operation::load;
    int width = 0;

    auto operator<=>(const Site&) const = default;
  };

  struct Counts {
    Count requests = 0;
    Count lanes = 0;
    Count sectors = 0;
    Count useful_bytes = 0;
    Count wavefronts = 0;
    Count conflicts = 0;
  };

  struct Branches {
    Count executed = 0;
    Count divergent = 0;
  };

  void access(const Access& access) override;
  void branch(const Branch& branch) override;

  const std::map<Site, Counts>& sites() const { return sites_; }
  const std::map<int, Branches>& branches() const { return branches_; }
  Counts total(Space space, Operation operation) const;

 private:
  std::map<Site, Counts> sites_;
  std::map<int, Branches> branches_;
};

}  // namespace warpglass::trace
