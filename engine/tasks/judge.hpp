#pragma once
// Holds a kernel against a task's cases and goals, in the simulator. The editor and the grader both use this.

#include <stop_token>

#include "experiments/edits.hpp"
#include "experiments/folders/folder.hpp"

namespace warpglass::tasks {

/// How a kernel did on one case or goal.
struct Outcome {
  bool passed = false;
  Message message;  ///< the first wrong element, the fault, or the count beside its limit
  int line = 0;     ///< of the fault, if there is one
};

/// A folder's task, with the experiment that it is set on. Both must outlive it.
class Judge {
 public:
  /// Throws a Refusal if the folder has no task.
  Judge(const folders::Folder& folder, const Experiment& experiment);

  const folders::Folder& folder() const { return *folder_; }
  const Experiment& experiment() const { return *experiment_; }
  const folders::TaskEntry& task() const { return folder_->manifest.task.value(); }

  /// The form's settings for the task, with the starter as the edit.
  Request first_request() const;

  /// Compiles an attempt for one test. It may include no header of the task's.
  edits::Built build(const std::string& source, const folders::TaskTest& test,
                     const compiler::Options& options = {}) const;

  /// Gives an outcome for each of the task's tests, in order, and tells `each` of them as they come. Throws
  /// cuda::Unavailable without a compiler.
  std::vector<Outcome> attempt(const std::string& source, const compiler::Options& options = {},
                               const std::stop_token& stop = {},
                               const std::function<void(const Outcome&)>& each = {}) const;

  /// Throws a Refusal if the task's own solution fails a case. Returns a note for each goal that it misses,
  /// and what check_starter() throws.
  std::vector<Message> check_solution() const;
  /// Throws a Refusal if the starter gives the solution away.
  void check_starter() const;

 private:
  const folders::Folder* folder_;
  const Experiment* experiment_;
};

}  // namespace warpglass::tasks
