#pragma once
// The folders under resources/folders, which are built into the program.

#include <span>

#include "experiments/catalogue.hpp"
#include "experiments/folders/folder.hpp"

namespace warpglass::folders {

/// Each file's path from resources/folders, with its bytes. The build writes this function.
std::span<const std::pair<std::string_view, std::string_view>> shipped_files();

/// The files of one folder, such as `tasks/1-vector-add`.
FolderFiles shipped_folder(const std::string& path);

/// The folders under `exercises` or `tasks`, in teaching order. They are read, and not compiled.
std::vector<std::shared_ptr<const Folder>> read_shipped(const std::string& group, const Catalogue& catalogue);

/// The files of a working folder to start from, with an id that follows from its path.
FolderFiles new_experiment(const std::filesystem::path& path);

/// The experiment under `experiments` with this id. Its kernels are those under kernels/, and it has no
/// reference: `complete` gives each workload its right answers. It also gives the work of the `native`
/// variants, which are baselines and libraries. Those get the arrays of the folder's last variant.
Experiment shipped_experiment(const std::string& id, const std::vector<VariantSpec>& native,
                              const std::function<void(const Configuration&, Workload&)>& complete);

}  // namespace warpglass::folders
