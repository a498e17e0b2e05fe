#pragma once

#include <deque>

#include "cuda/timeline.hpp"
#include "experiments/harness/trial.hpp"

namespace warpglass {

/// Upload, kernel, download, one after another on one stream, in any memory mode.
///
/// A sample is two passes. The first runs undisturbed, and gives the total and the transfers. The second
/// times the kernel alone, behind the gate and with the cache as asked.
class KernelTrial final : public Trial {
 public:
  KernelTrial(const Rig& rig, const KernelWork& work, const std::vector<Count>& scratch);
  KernelTrial(const Rig& rig, const LibraryWork& work, const std::vector<Count>& scratch);

  double run() override { return pass(false); }
  Sample sample() override;
  std::vector<Span> timeline() override;

  /// The second pass alone.
  double kernel_seconds();

  /// What the work launches, seen from outside. Call run() first.
  std::optional<Launch> observe_launch();

 private:
  KernelTrial(const Rig& rig, std::string label, const std::vector<Count>& scratch);
  double pass(bool noting);
  void queue_steps();
  void mark(std::size_t step);
  double step_seconds(std::size_t step) const;

  Rig rig_;
  std::string label_;
  std::vector<cuda::Allocation> scratch_;
  std::vector<void*> addresses_;  ///< of the arrays, then the scratch
  std::vector<cuda::BoundKernel> kernels_;
  std::function<void()> enqueue_;
  bool may_hold_ = true;
  std::deque<cuda::Event> marks_;  ///< before the upload, the kernel and the download, and after
  cuda::Timeline timeline_;
};

}  // namespace warpglass
