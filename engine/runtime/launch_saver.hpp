#pragma once

#include <set>

#include "runtime/hazards.hpp"
#include "runtime/kernel_launch.hpp"

namespace warpglass::runtime {

/// Keeps the first few launches from each line in a folder, with the memory that they found, for the views.
class LaunchSaver {
 public:
  /// With no folder, it keeps none.
  LaunchSaver(simulator::Device& device, Buffers& buffers, std::string folder)
      : device_(device), buffers_(buffers), folder_(std::move(folder)) {}

  /// Call it just before the launch. Gives nothing once enough are kept.
  std::optional<SavedLaunch> save(const KernelLaunch& asked, const Place& place);

  /// Leaves only the buffers that the launch has used, and notes those that it has written.
  static void narrow(SavedLaunch& saved, const std::vector<Use>& uses);

 private:
  std::string file_with(const std::string& name, std::string_view bytes);

  simulator::Device& device_;
  Buffers& buffers_;
  std::string folder_;
  std::map<std::pair<Place, const Function*>, int> saved_;
  std::set<std::string> files_;
  int launches_ = 0;
  Count bytes_ = 0;
};

}  // namespace warpglass::runtime
