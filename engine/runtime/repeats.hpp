#pragma once

#include "runtime/hazards.hpp"
#include "runtime/kernel_launch.hpp"

namespace warpglass::runtime {

/// What a launch came to, apart from what it wrote.
struct Outcome {
  ProgramLaunch listed;
  std::vector<Use> uses;
};

/// Knows when a launch would only write again what is already there, as in a loop that times a kernel.
class Repeats {
 public:
  Repeats(const simulator::Memory& memory, Buffers& buffers) : memory_(memory), buffers_(buffers) {}

  /// Null unless the same launch has run before, and none of its buffers has changed since.
  const Outcome* find(const KernelLaunch& asked);

  /// Call it just after a launch that found nothing and printed nothing.
  void remember(const KernelLaunch& asked, const Outcome& outcome);

 private:
  std::vector<std::size_t> states_of(const std::vector<Use>& uses);

  const simulator::Memory& memory_;
  Buffers& buffers_;
  std::map<std::pair<KernelLaunch::Shape, std::vector<std::string>>,
           std::pair<Outcome, std::vector<std::size_t>>>
      known_;
};

}  // namespace warpglass::runtime
