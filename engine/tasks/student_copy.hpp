#pragma once

#include "tasks/judge.hpp"

namespace warpglass::tasks {

/// The files of a task's folder as students get it. It is put together from what they may see, and not by
/// taking out what they may not: no variant, no reference, no hidden test, no lesson and no comment of the
/// manifest is in it. The right answers to the visible tests are stored in the reference's place, for other
/// inputs than the grader's. Throws a Refusal that says why a task cannot be handed out.
FolderFiles student_copy(const Judge& judge);

}  // namespace warpglass::tasks
