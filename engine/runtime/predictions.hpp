#pragma once

#include <stop_token>

#include "runtime/kernel_launch.hpp"
#include "simulator/counters/tally.hpp"

namespace warpglass::runtime {

/// Predicts each launch's time. Launches of one shape that do the same work share a prediction, so a loop of
/// many needs few.
class Predictions {
 public:
  Predictions(const simulator::Device& device, const CardProfile& card, std::stop_token stop)
      : device_(device), card_(card), stop_(std::move(stop)) {}

  /// An analysis, or why there is none.
  using Answer = std::variant<Analysis, Message>;

  /// Call it while memory is as the launch will find it. It predicts, unless the launch is likely to do the
  /// same work as an earlier one.
  std::optional<Answer> before(const KernelLaunch& asked);

  Answer after(const KernelLaunch& asked, const simulator::Tally& tally, std::optional<Answer> early);

 private:
  /// Instructions, sectors and passes through shared memory.
  using Work = std::array<Count, 3>;

  struct History {
    std::map<Work, Answer> known;
    bool is_steady = false;  ///< the last launch did the same work as an earlier one
  };

  Answer predict(const KernelLaunch& asked);

  const simulator::Device& device_;
  const CardProfile& card_;
  std::stop_token stop_;
  std::map<KernelLaunch::Shape, History> histories_;
  std::map<const Function*, int> made_;
};

}  // namespace warpglass::runtime
