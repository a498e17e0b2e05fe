#pragma once

#include <string>
#include <vector>

#include "compiler/source_outline.hpp"
#include "experiments/programs/recipe.hpp"

namespace warpglass {

/// A block or a grid, as a launch takes it: `256` or `dim3(32, 8)`.
std::string shape_of(Dim3 shape);

/// Writes a workload's kernel calls as the launches of a saved program. What it is given must outlive it.
class LaunchCode {
 public:
  LaunchCode(const Workload& workload, const Recipe& recipe, const std::vector<ArrayCode>& arrays);

  /// Allocates and frees the device memory that the kernels use for themselves.
  void add_scratch(HostCode& code) const;
  /// Opts in, where a launch needs over 48 KiB.
  void ask_for_shared_memory(HostCode& code) const;
  /// Every launch, on the whole arrays.
  std::string all() const;
  /// One launch on `stream`, for `count` elements, which are at most `most`. `place` says where the array
  /// `$name` has them.
  std::string on_chunk(const std::string& place, Count most) const;

 private:
  std::string pointer(std::size_t array) const;
  std::string argument(const Argument& given, const compiler::Declared& parameter) const;
  std::string arguments(const KernelCall& call) const;
  /// The formula that covers the work, or nothing if the launch has another grid.
  std::string fitted_grid(const Launch& launch) const;

  const Workload& workload_;
  const KernelWork& work_;
  const Recipe& recipe_;
  const std::vector<ArrayCode>& arrays_;
  std::map<std::string, std::vector<compiler::Declared>> parameters_;  ///< by kernel
};

}  // namespace warpglass
