#pragma once
// Each submission is marked in a process of its own, so that one which exhausts the compiler or the simulator
// costs only its own points. That process is `warpglass-cli mark-one`. No host code of a student's is ever
// run.

#include "tasks/judge.hpp"
#include "tasks/marks.hpp"
#include "tasks/submissions.hpp"

namespace warpglass::tasks {

struct Limits {
  Count seconds = 20;  ///< of a processor's time, which a busy computer does not use up
  Count bytes = Count{2} << 30;
};

/// Marks one submission in a new `program`. Throws an Error if that cannot start or has no compiler, since
/// that is no fault of the student's.
Marks grade(const Judge& judge, const Submission& submission, const std::string& program, Limits limits,
            const std::stop_token& stop);

/// The marks of a student who fails every test for one reason.
Marks no_marks(const Judge& judge, const std::string& submission, const Message& why);

/// The exit status of that process when it cannot mark anything, whatever the submission.
inline constexpr int unable_status = 3;

/// What that process does with the order that it was sent. It gives `send` a line once it is ready, and then
/// one for each test. Throws an Error if it is unable.
void mark_here(std::string_view order, const Submission& submission,
               const std::function<void(const std::string&)>& send);

}  // namespace warpglass::tasks
