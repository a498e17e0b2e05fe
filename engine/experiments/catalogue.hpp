#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "experiments/programs/host_code.hpp"
#include "model/request.hpp"

namespace warpglass {

struct Configuration;
struct KernelFile;
struct Workload;
namespace folders {
struct Folder;
}

/// How much of an experiment a recording has. Predictions fill the gaps.
enum class Recorded {
  presets,       ///< its presets, and its sweep
  usual_values,  ///< also the usual values, a launch map, and the defaults in every memory mode
  every_mode,    ///< also every preset and usual size in every memory mode
};

struct Experiment {
  ExperimentSpec spec;
  /// Describes the work at one point, without doing or allocating any of it.
  std::function<Workload(const Configuration& point)> workload;
  /// What “Save as a program” writes around the kernel, for a point in one memory mode.
  std::function<HostCode(const Configuration& point, const Workload& workload)> host_code = {};
  Recorded recorded = Recorded::usual_values;
  /// A smaller size, at which a recording has all that it has at the default.
  std::string second_size = {};

  /// These two are set if it is a user's. Its kernels then meet a GPU only as an edit does.
  std::shared_ptr<const folders::Folder> folder = {};
  std::function<const KernelFile*(std::string_view name)> own_file = {};

  /// The files on disk that it was read from.
  std::vector<std::string> own_paths() const;
  /// The file that a variant names. Null if there is none.
  const KernelFile* kernel_file(std::string_view name) const;
};

/// The shipped experiments, and the folders that have been opened since. Copies share those folders, and
/// threads may use them at once. Whatever a catalogue gives out lives as long as it does.
struct Catalogue {
  struct Opened;
  static std::shared_ptr<Opened> none_opened();

  std::vector<Experiment> experiments;  ///< the shipped ones
  std::shared_ptr<Opened> opened = none_opened();

  /// These two ignore case, `-` and `_`, and throw a Refusal that suggests a near miss. Of folders with one
  /// id, find() gives the one that was opened last.
  const Experiment& find(const std::string& id) const;
  const Experiment& shipped(const std::string& id) const;
  bool ships(const std::string& id) const;
  /// Null unless an experiment has exactly this id.
  const Experiment* with_id(const std::string& id) const;

  /// The experiment that a user names: by its id, a shipped task's id or the path of its folder, which is
  /// then opened. Throws as find() and open() do.
  const Experiment& named(const std::string& id_or_path) const;

  /// Reads a folder, by its path or a shipped task's id, and compiles its kernels unless they are unchanged.
  /// Throws a Refusal that names a mistake.
  const folders::Folder& open(const std::string& id_or_path) const;
  /// The same for the files of one, compiled for a GPU's architecture.
  const folders::Folder& open(const FolderFiles& files, int architecture = usual_architecture) const;

  /// The opened folder or the exercise with this id. Null if there is none.
  const folders::Folder* folder(const std::string& id) const;

  /// The H100's, on which times are predicted unless another card is chosen.
  static constexpr int usual_architecture = 90;
};

/// The experiments that we ship, in teaching order.
Catalogue standard_catalogue();

/// Teaching kernels with one bug each, and homework for a first course. Both are in teaching order.
const std::vector<std::shared_ptr<const folders::Folder>>& shipped_exercises();
const std::vector<std::shared_ptr<const folders::Folder>>& shipped_tasks();

}  // namespace warpglass
