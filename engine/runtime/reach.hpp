#pragma once

#include <mutex>

#include "runtime/hazards.hpp"
#include "simulator/scheduler.hpp"

namespace warpglass::runtime {

/// Watches a launch, to learn which bytes of which buffers it uses.
class Reach final : public simulator::Watchers {
 public:
  /// The gaps between the bytes matter only where something else may use them meanwhile: in the host's
  /// memory, or with `among_streams`.
  Reach(Buffers& buffers, bool among_streams);
  ~Reach() override;

  void begin(const simulator::LaunchContext& context) override;
  std::vector<simulator::Observer*> observers_for(int executor) override;
  void end() override;

  /// Complete once the launch has ended.
  const std::vector<Use>& uses() const { return uses_; }

 private:
  class Watcher;

  Use shared_use(const simulator::Allocation& allocation, Operation operation);

  Buffers& buffers_;
  bool among_streams_;
  std::vector<std::unique_ptr<Watcher>> watchers_;
  std::mutex mutex_;
  std::vector<Use> uses_;
};

}  // namespace warpglass::runtime
