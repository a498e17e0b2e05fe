#pragma once

#include "explain/edit_check.hpp"

namespace warpglass::tasks {

/// A teaching kernel with a bug in it, for a student to find.
struct Exercise {
  std::string id;
  std::string title;
  std::string task;  ///< what is seen to go wrong, without giving the cause away
  std::string hint;
  RunOptions options;  ///< the experiment, the settings that show the bug, and the variant that it copies
  std::string source;

  /// What a fix needs besides the right answer and no fault.
  enum class Goal { nothing_more, no_conflicts, every_store, whole_barriers };

  Goal goal = Goal::nothing_more;
  Settings also_with;  ///< each is tried too, since those that are shown may hide the bug or flatter a fix

  /// With the buggy source as its edit.
  Request request(const Catalogue& catalogue) const;
};

/// In teaching order.
std::vector<Exercise> exercises();

std::optional<Exercise> find_exercise(std::string_view id);

struct Judgement {
  bool solved = false;
  Message message;  ///< what is still wrong, or that it is solved
};

/// Runs an attempt in the tracer, at the exercise's own settings, whatever the form says. `built` is from
/// build(), for the exercise's request with the attempt as its source.
Judgement judge(const Exercise& exercise, const Experiment& built, const std::stop_token& stop = {});

}  // namespace warpglass::tasks
