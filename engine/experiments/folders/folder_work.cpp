#include "experiments/folders/folder_work.hpp"

#include <algorithm>

#include "experiments/folders/folder_host_code.hpp"

namespace warpglass::folders {
namespace {

/// Without the settings that no array's contents depend on.
Params deciding_data(Params params) {
  for (const char* id : {"grid", "memory", "cache"}) params.erase(id);
  return params;
}

/// Each array that the kernel is given moves once, or twice if it is read and written.
Count least_bytes(const KernelCall& call, const std::vector<Array>& arrays) {
  std::set<std::size_t> given;
  for (const Argument& argument : call.arguments)
    given.insert(argument.arrays.begin(), argument.arrays.end());
  Count bytes = 0;
  for (const std::size_t i : given)
    bytes += arrays[i].bytes() * (arrays[i].is_input() && arrays[i].is_output() ? 2 : 1);
  return std::max<Count>(bytes, 1);
}

std::string contents_of(const Array& array, const Place& place) {
  constexpr Count most_bytes = 64 << 10;
  if (array.bytes() > most_bytes)
    place.refuse(say("constant-too-large", "Constant memory holds {limit:bytes}.", {{"limit", most_bytes}}));
  std::string bytes(array.bytes(), '\0');
  array.fill(0, array.count, bytes.data());
  return bytes;
}

}  // namespace

bool is_answer_for(const StoredAnswer& answer, Params params, Count seed) {
  return answer.point.seed == seed && deciding_data(answer.point.params) == deciding_data(std::move(params));
}

FolderWork::FolderWork(std::shared_ptr<const Folder> folder, std::optional<int> architecture)
    : folder_(std::move(folder)), calls_(*folder_, architecture), filling_(*folder_) {}

KernelCall FolderWork::helper_call(const LaunchEntry& launch, Params params, const std::vector<Array>& arrays,
                                   const KernelCall& timed) const {
  params["grid"] = "auto";
  KernelCall call = calls_.call(launch, params, arrays).call;
  call.constants = timed.constants;
  return call;
}

std::vector<std::string> FolderWork::stored_answers(const Configuration& point,
                                                    const std::vector<Array>& arrays) const {
  for (const StoredAnswer& answer : folder_->manifest.answers) {
    if (!is_answer_for(answer, point.params, point.seed)) continue;
    std::vector<std::string> contents(arrays.size());
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      if (!arrays[i].is_output()) continue;
      const FileName& file = answer.files.at(arrays[i].name);
      contents[i] = folder_->files.at(file.name);
      if (std::ssize(contents[i]) == arrays[i].bytes()) continue;
      file.place.refuse(say("answer-size", "The file has {found} bytes, and the array has {bytes}.",
                            {{"found", contents[i].size()}, {"bytes", arrays[i].bytes()}}));
    }
    return contents;
  }
  return {};
}

std::shared_ptr<Preparation> FolderWork::prepare(const Configuration& point, const std::vector<Array>& arrays,
                                                 const KernelCall& timed) const {
  constexpr std::size_t most_kept = 8;
  constexpr Count most_kept_bytes = 64 << 20;
  Params key = deciding_data(point.params);
  key["#seed"] = point.seed;
  key["#variant"] = point.variant.id;
  const std::scoped_lock lock(mutex_);
  for (const auto& [known, preparation] : prepared_) {
    if (known == key) return preparation;
  }

  const Manifest& manifest = folder_->manifest;
  Preparation::Fillers fillers;
  for (const ArrayEntry& entry : manifest.arrays) {
    if (entry.fill != ArrayEntry::Fill::kernel) continue;
    fillers[std::ranges::find(arrays, entry.name, &Array::name) - arrays.begin()] =
        helper_call(entry.filler, point.params, arrays, timed);
  }
  std::optional<KernelCall> reference;
  if (const auto& entry = manifest.variants.at(point.variant.id).reference)
    reference = helper_call(*entry, point.params, arrays, timed);
  auto made = std::make_shared<Preparation>(arrays, fillers, reference, stored_answers(point, arrays));

  if (Workload{.arrays = arrays}.array_bytes() <= most_kept_bytes) prepared_.emplace_back(key, made);
  if (prepared_.size() > most_kept) prepared_.pop_front();
  return made;
}

Workload FolderWork::workload(const Configuration& point) const {
  const Manifest& manifest = folder_->manifest;
  const LaunchEntry& launch = manifest.variants.at(point.variant.id).launch;
  const Names names = names_at(params_for(launch, point.params));
  Workload described;
  std::vector<Array>& arrays = described.arrays;
  std::map<std::string, std::string> constants;
  for (const ArrayEntry& entry : manifest.arrays) {
    Array array = filling_.make(entry, names, point.seed);
    if (entry.is_output) array.expect = [](Count, std::span<Expected>) {};  // until it is prepared, below
    if (entry.is_constant) {
      constants[entry.name] = contents_of(array, entry.length.place);
    } else {
      arrays.push_back(std::move(array));
    }
  }
  ShapedCall shaped = calls_.call(launch, point.params, arrays);
  shaped.call.constants = std::move(constants);
  described.coverage = shaped.coverage;
  described.work = KernelWork{{shaped.call}};
  constexpr Count most_work = Count{1} << 53;
  described.bytes =
      manifest.bytes ? manifest.bytes->count(names, 1, most_work) : least_bytes(shaped.call, arrays);
  described.flops = manifest.flops ? manifest.flops->count(names, 0, most_work) : 0;

  const auto preparation = described.preparation = prepare(point, arrays, shaped.call);
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const ArrayEntry& entry = *std::ranges::find(manifest.arrays, arrays[i].name, &ArrayEntry::name);
    if (entry.fill == ArrayEntry::Fill::kernel)
      arrays[i].fill = std::bind_front(&Preparation::fill, preparation, i);
    if (entry.is_output)
      arrays[i].expect = std::bind_front(&Preparation::expect, preparation, i, entry.tolerance);
  }
  return described;
}

Experiment build_experiment(const std::shared_ptr<const Folder>& folder, int architecture) {
  const auto work = std::make_shared<const FolderWork>(folder, architecture);
  Experiment experiment{folder->manifest.spec,
                        [work](const Configuration& point) { return work->workload(point); },
                        [work](const Configuration& point, const Workload& workload) {
                          return folder_host_code(*work, point, workload);
                        }};
  experiment.folder = folder;
  experiment.own_file = [work](std::string_view name) { return work->calls().file(name); };

  const Manifest& manifest = folder->manifest;
  for (const VariantSpec& variant : manifest.spec.variants) {
    const VariantEntry& entry = manifest.variants.at(variant.id);
    if (!entry.reference && !folder->is_for_students())
      entry.launch.place.refuse(
          say("no-reference", "This variant needs a [reference], whose kernel gives the right answer."));
    const auto try_at = [&](const Request& point, const Place& place) {
      try {
        work->workload({variant, point.params, point.seed});
      } catch (const Refusal& refusal) {
        if (refusal.message().code == "folder-mistake") throw;
        place.refuse(refusal.message());
      }
    };
    try_at(resolve(manifest.spec, {}), entry.launch.place);
    if (!manifest.task || manifest.task->variant != variant.id) continue;
    for (const TaskTest& test : manifest.task->tests) try_at(test.point, test.place);
  }
  return experiment;
}

}  // namespace warpglass::folders
