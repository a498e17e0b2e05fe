#pragma once

#include <deque>
#include <mutex>

#include "experiments/catalogue.hpp"
#include "experiments/folders/array_filling.hpp"
#include "experiments/folders/kernel_calls.hpp"
#include "experiments/harness/workload.hpp"

namespace warpglass::folders {

/// Describes a folder's work at any settings. Threads may share it.
class FolderWork {
 public:
  /// As for KernelCalls.
  FolderWork(std::shared_ptr<const Folder> folder, std::optional<int> architecture);

  const Folder& folder() const { return *folder_; }
  const KernelCalls& calls() const { return calls_; }
  const ArrayFilling& filling() const { return filling_; }

  Workload workload(const Configuration& point) const;

  /// A call that prepares the work, with the constant arrays of `timed`. The user's grid does not steer it.
  KernelCall helper_call(const LaunchEntry& launch, Params params, const std::vector<Array>& arrays,
                         const KernelCall& timed) const;

 private:
  std::vector<std::string> stored_answers(const Configuration& point, const std::vector<Array>& arrays) const;
  std::shared_ptr<Preparation> prepare(const Configuration& point, const std::vector<Array>& arrays,
                                       const KernelCall& timed) const;

  std::shared_ptr<const Folder> folder_;
  KernelCalls calls_;
  ArrayFilling filling_;
  mutable std::mutex mutex_;
  /// The last few, since the editor asks for the same again at each key.
  mutable std::deque<std::pair<Params, std::shared_ptr<Preparation>>> prepared_;
};

/// The experiment that a user's folder describes, with its kernels compiled for that architecture. Throws as
/// KernelCalls does, also for defaults or cases that cannot launch.
Experiment build_experiment(const std::shared_ptr<const Folder>& folder, int architecture);

/// Whether the stored answer is the one for these settings.
bool is_answer_for(const StoredAnswer& answer, Params params, Count seed);

}  // namespace warpglass::folders
