#pragma once

#include "experiments/folders/folder_work.hpp"

namespace warpglass::folders {

/// What “Save as a program” writes around a folder's kernel: it fills the arrays as the manifest says, and
/// checks the outputs against those of the reference. Throws a Refusal for a folder with no reference.
HostCode folder_host_code(const FolderWork& work, const Configuration& point, const Workload& workload);

}  // namespace warpglass::folders
