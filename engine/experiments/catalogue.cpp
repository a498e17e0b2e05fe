#include "experiments/catalogue.hpp"

#include <algorithm>
#include <list>

#include "cuda/error.hpp"
#include "experiments/folders/folder_work.hpp"
#include "experiments/folders/shipped_folders.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

const folders::Folder* with_own_id(const std::vector<std::shared_ptr<const folders::Folder>>& all,
                                   const std::string& id) {
  for (const auto& folder : all) {
    if (folder->manifest.id == id) return folder.get();
  }
  return nullptr;
}

}  // namespace

struct Catalogue::Opened {
  struct Entry {
    std::shared_ptr<const folders::Folder> folder;
    std::optional<Experiment> experiment;  ///< none if the folder is based on a shipped one
    int architecture = 0;
  };

  /// Makes the folder the last that was opened.
  const folders::Folder& add(folders::Folder read, int architecture) {
    const std::scoped_lock lock(mutex);
    for (auto known = entries.begin(); known != entries.end(); ++known) {
      if (known->folder->files != read.files || known->folder->path != read.path ||
          known->architecture != architecture)
        continue;
      entries.splice(entries.begin(), entries, known);
      return *known->folder;
    }
    Entry entry{std::make_shared<const folders::Folder>(std::move(read)), {}, architecture};
    try {
      if (entry.folder->manifest.based_on.empty())
        entry.experiment = folders::build_experiment(entry.folder, architecture);
    } catch (const cuda::Unavailable& missing) {
      throw Refusal(missing.message());
    }
    return *entries.emplace_front(std::move(entry)).folder;
  }

  std::mutex mutex;
  std::list<Entry> entries;  ///< the last first
};

std::shared_ptr<Catalogue::Opened> Catalogue::none_opened() {
  return std::make_shared<Opened>();
}

std::vector<std::string> Experiment::own_paths() const {
  std::vector<std::string> paths;
  if (!folder || folder->path.empty()) return paths;
  for (const auto& file : folder->files) paths.push_back(folder->path / file.first);
  return paths;
}

const KernelFile* Experiment::kernel_file(std::string_view name) const {
  return own_file ? own_file(name) : find_kernel_file(name);
}

const Experiment* Catalogue::with_id(const std::string& id) const {
  for (const Experiment& experiment : experiments) {
    if (experiment.spec.id == id) return &experiment;
  }
  const std::scoped_lock lock(opened->mutex);
  for (const Opened::Entry& entry : opened->entries) {
    if (entry.experiment && entry.experiment->spec.id == id) return &*entry.experiment;
  }
  return nullptr;
}

const Experiment& Catalogue::find(const std::string& id) const {
  const Experiment* exact = with_id(id);
  return exact != nullptr ? *exact : shipped(id);
}

const Experiment& Catalogue::shipped(const std::string& id) const {
  std::vector<std::string> ids;
  for (const auto& experiment : experiments) ids.push_back(experiment.spec.id);
  return experiments[match_name(id, ids, "experiment")];
}

bool Catalogue::ships(const std::string& id) const {
  return std::ranges::any_of(experiments,
                             [&](const Experiment& each) { return is_same_name(each.spec.id, id); });
}

const Experiment& Catalogue::named(const std::string& id_or_path) const {
  const bool is_path = id_or_path.find('/') != std::string::npos;
  // A shipped id wins over a folder of that name, which ./NAME still reaches.
  if (!is_path && ships(id_or_path)) return shipped(id_or_path);
  const bool opens =
      is_path || folders::names_folder(id_or_path) || with_own_id(shipped_tasks(), id_or_path) != nullptr;
  return find(opens ? open(id_or_path).experiment() : id_or_path);
}

const folders::Folder& Catalogue::open(const std::string& id_or_path) const {
  std::filesystem::path path = id_or_path;
  if (!folders::names_folder(path)) {
    if (const auto* task = with_own_id(shipped_tasks(), id_or_path))
      return opened->add(*task, usual_architecture);
    throw Refusal(say("no-folder", "“{name}” is neither a folder nor a shipped task.",
                      {{"name", printable(id_or_path)}}));
  }
  if (path.filename() == folders::manifest_name) path = path.has_parent_path() ? path.parent_path() : ".";
  folders::Folder read = folders::read_folder(folders::reader_of(path), path, *this);
  std::error_code gone;
  read.path = std::filesystem::canonical(path, gone);
  return opened->add(std::move(read), usual_architecture);
}

const folders::Folder& Catalogue::open(const FolderFiles& files, int architecture) const {
  return opened->add(folders::read_folder(folders::reader_of(files), {}, *this), architecture);
}

const folders::Folder* Catalogue::folder(const std::string& id) const {
  if (id.empty()) return nullptr;
  {
    const std::scoped_lock lock(opened->mutex);
    for (const Opened::Entry& entry : opened->entries) {
      if (entry.folder->manifest.id == id) return entry.folder.get();
    }
  }
  return with_own_id(shipped_exercises(), id);
}

const std::vector<std::shared_ptr<const folders::Folder>>& shipped_exercises() {
  static const auto all = folders::read_shipped("exercises", standard_catalogue());
  return all;
}

const std::vector<std::shared_ptr<const folders::Folder>>& shipped_tasks() {
  static const auto all = folders::read_shipped("tasks", {});
  return all;
}

/// Declares the function that the experiment's file in catalogue/ defines, and calls it.
#define EXPERIMENT(name)    \
  extern Experiment name(); \
  catalogue.experiments.push_back(name())

Catalogue standard_catalogue() {
  Catalogue catalogue;
  EXPERIMENT(vector_add);
  EXPERIMENT(matrix_add);
  EXPERIMENT(aos_vs_soa);
  EXPERIMENT(stride);
  EXPERIMENT(latency_hiding);
  EXPERIMENT(zero_copy);
  EXPERIMENT(gemv_streams);
  EXPERIMENT(transfer);
  EXPERIMENT(overlap);
  EXPERIMENT(divergence);
  EXPERIMENT(transpose);
  EXPERIMENT(reduction);
  EXPERIMENT(matmul);
  EXPERIMENT(convolution);
  EXPERIMENT(histogram);
  EXPERIMENT(scan);
  EXPERIMENT(spmv);
  EXPERIMENT(softmax);
  EXPERIMENT(tensor_cores);
  return catalogue;
}

}  // namespace warpglass
