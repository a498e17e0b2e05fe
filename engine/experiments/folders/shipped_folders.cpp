#include "experiments/folders/shipped_folders.hpp"

#include <algorithm>

#include "compiler/tokens.hpp"
#include "experiments/folders/folder_work.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace warpglass::folders {

FolderFiles shipped_folder(const std::string& path) {
  FolderFiles files;
  for (const auto& [name, bytes] : shipped_files()) {
    if (name.starts_with(path + '/')) files.emplace(name.substr(path.size() + 1), bytes);
  }
  return files;
}

std::vector<std::shared_ptr<const Folder>> read_shipped(const std::string& group,
                                                        const Catalogue& catalogue) {
  std::vector<std::shared_ptr<const Folder>> all;
  for (const auto& file : shipped_files()) {
    const std::filesystem::path path = file.first;
    if (path.filename() != manifest_name || path.parent_path().parent_path() != group) continue;
    const std::string folder = path.parent_path();
    all.push_back(
        std::make_shared<const Folder>(read_folder(reader_of(shipped_folder(folder)), folder, catalogue)));
  }
  return all;
}

FolderFiles new_experiment(const std::filesystem::path& path) {
  std::string id =
      lower_case((path.has_filename() ? path : path.parent_path()).filename().string()).substr(0, 40);
  std::ranges::replace(id, ' ', '-');
  std::erase_if(id, [](char c) { return !compiler::is_word_character(c) && c != '-'; });
  FolderFiles files = shipped_folder("new");
  for (auto& [name, text] : files) {
    if (!id.empty() && id[0] != '-') text = replace_all(text, "my-experiment", id);
  }
  return files;
}

Experiment shipped_experiment(const std::string& id, const std::vector<VariantSpec>& native,
                              const std::function<void(const Configuration&, Workload&)>& complete) {
  const auto folder = std::make_shared<const Folder>(
      Folder{.manifest = read_manifest(shipped_folder("experiments/" + id).at(manifest_name), id, {})});
  const auto work = std::make_shared<const FolderWork>(folder, std::nullopt);
  Experiment experiment{
      folder->manifest.spec, [work, complete](const Configuration& point) {
        const bool is_native = point.variant.kernel.empty();
        Params params = point.params;
        if (is_native) {
          // The user's launch does not steer them, so it must not refuse them either.
          params["block"] = Dim3{most_block_threads};
          params["grid"] = "auto";
        }
        Workload described = work->workload(
            {is_native ? work->folder().manifest.spec.variants.back() : point.variant, params, point.seed});
        described.preparation.reset();
        if (is_native) described.coverage.reset();
        complete(point, described);
        return described;
      }};
  auto& variants = experiment.spec.variants;
  experiment.spec.main_variants = ids_of(variants);
  variants.insert(variants.end(), native.begin(), native.end());
  std::stable_partition(variants.begin(), variants.end(),
                        [](const VariantSpec& each) { return each.role == Role::baseline; });
  return experiment;
}

}  // namespace warpglass::folders
