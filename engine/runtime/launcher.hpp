#pragma once

#include "runtime/gpu.hpp"
#include "runtime/launch_saver.hpp"
#include "runtime/predictions.hpp"
#include "runtime/repeats.hpp"

namespace warpglass::runtime {

/// Runs the program's launches, with every check, and reports on them.
class Launcher {
 public:
  Launcher(Gpu& gpu, const std::stop_token& stop)
      : gpu_(gpu),
        stop_(stop),
        predictions_(gpu.device, gpu.settings.card, stop),
        repeats_(gpu.device.memory(), gpu.buffers),
        saver_(gpu.device, gpu.buffers, gpu.settings.save_folder) {}

  /// Returns false if the kernel would never end. Throws a Failure for a launch that the card would refuse.
  bool launch(const KernelLaunch& asked, cudaStream_t stream, Call& call);

 private:
  Outcome run(const KernelLaunch& asked, const Worker& worker);
  simulator::Options options_for(const KernelLaunch& asked, const Worker& worker);
  void add_prediction(Outcome& outcome, const Predictions::Answer& answer);
  Duration duration_of(const ProgramLaunch& launch) const;

  Gpu& gpu_;
  std::stop_token stop_;
  Predictions predictions_;
  Repeats repeats_;
  LaunchSaver saver_;
  std::map<KernelLaunch::Shape, Count> instructions_;  ///< of the last such launch
  Count launches_ = 0;
  bool is_stuck_ = false;
};

}  // namespace warpglass::runtime
