#include "experiments/folders/folder.hpp"

#include <algorithm>

#include "cuda/kernel_file.hpp"
#include "model/files.hpp"
#include "model/text.hpp"

namespace warpglass::folders {
namespace {

namespace fs = std::filesystem;

constexpr const char* usual_lesson = "lesson.md";

[[noreturn]] void refuse_outside(const std::string& name) {
  throw Refusal(say("outside-folder", "“{name}” leads out of the folder. Put the file itself inside it.",
                    {{"name", excerpt(name)}}));
}

[[noreturn]] void refuse_size() {
  throw Refusal(say("folder-too-large", "A folder's files may have {limit:bytes} in all.",
                    {{"limit", most_folder_bytes}}));
}

bool leads_out(const fs::path& name) {
  return name.is_absolute() || std::ranges::count(name.lexically_normal(), "..") > 0;
}

/// Reads the files that a manifest names into its folder.
class FileGatherer {
 public:
  FileGatherer(const ReadFile& read, Folder& folder) : read_(read), folder_(folder) {}

  void add(const FileName& file) {
    file.place.blame([&] {
      if (!keep(file.name))
        throw Refusal(
            say("not-in-folder", "The folder has no file “{name}”.", {{"name", excerpt(file.name)}}));
    });
  }

  void add_source(const FileName& file) {
    if (folder_.files.contains(file.name)) return;
    add(file);
    file.place.blame([&] {
      const std::string text = folder_.text(file);
      check_edit({.source = text});
      compiler::gather_sources(text, file.name,
                               including_from([this](const auto& name) { return keep(name); }));
    });
  }

 private:
  std::optional<std::string> keep(const std::string& name) {
    if (leads_out(name) || name.find('\0') != std::string::npos) refuse_outside(name);
    if (const auto known = folder_.files.find(name); known != folder_.files.end()) return known->second;
    auto bytes = read_(name);
    if (bytes && (total_ += bytes->size()) > most_folder_bytes) refuse_size();
    if (bytes) folder_.files[name] = *bytes;
    return bytes;
  }

  const ReadFile& read_;
  Folder& folder_;
  std::size_t total_ = 0;
};

/// Students can see the inputs of the copy that they get. Those of the grader follow from what they cannot
/// see.
void give_secret_seed(Folder& folder) {
  if (!folder.manifest.task || folder.manifest.task->has_own_seed) return;
  std::string secret;
  for (const LaunchEntry* launch : folder.launches()) secret += folder.text(launch->source);
  secret += decode_text(folder.files.at(manifest_name)).text;
  const Count seed = std::stoll(KernelFile{.source = secret}.hash().substr(0, 12), nullptr, 16);
  for (TaskTest& test : folder.manifest.task->tests) test.point.seed = seed;
}

}  // namespace

ReadFile reader_of(const fs::path& folder) {
  return [folder](const std::string& name) -> std::optional<std::string> {
    std::error_code absent;
    const fs::path file = fs::canonical(folder / name, absent);
    if (absent) return std::nullopt;
    if (leads_out(file.lexically_relative(fs::canonical(folder, absent)))) refuse_outside(name);
    if (!fs::is_regular_file(file, absent)) return std::nullopt;
    if (fs::file_size(file, absent) > most_folder_bytes) refuse_size();
    return read_file(file);
  };
}

ReadFile reader_of(FolderFiles files) {
  return [files = std::move(files)](const std::string& name) {
    const auto found = files.find(name);
    return found == files.end() ? std::nullopt : std::optional(found->second);
  };
}

bool names_folder(const fs::path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent) || path.filename() == manifest_name;
}

std::string Folder::text(const FileName& file) const {
  return decode_text(files.at(file.name)).text;
}

std::optional<fs::path> Folder::lesson() const {
  const std::string name = manifest.lesson ? manifest.lesson->name : usual_lesson;
  if (path.empty() || !reader_of(path)(name)) return std::nullopt;
  return path / name;
}

std::vector<const LaunchEntry*> Folder::launches() const {
  std::vector<const LaunchEntry*> all;
  for (const ArrayEntry& array : manifest.arrays) {
    if (array.fill == ArrayEntry::Fill::kernel) all.push_back(&array.filler);
  }
  for (const auto& [id, variant] : manifest.variants) {
    all.push_back(&variant.launch);
    if (variant.reference) all.push_back(&*variant.reference);
  }
  return all;
}

compiler::Preprocessing including_from(ReadFile read) {
  return {.read_header = [read = std::move(read)](const fs::path& name) -> std::optional<std::string> {
    std::optional<std::string> bytes;
    // To the compiler, a header that it may not read is one that is not there.
    if (!leads_out(name)) failure_of([&] { bytes = read(name.string()); });
    return bytes;
  }};
}

Folder read_folder(const ReadFile& read, const std::string& name, const Catalogue& catalogue) {
  const auto bytes = read(manifest_name);
  if (!bytes) {
    throw Refusal(say("no-manifest", "{folder} is not an experiment's folder: it has no {file}.",
                      {{"folder", printable(name)}, {"file", manifest_name}}));
  }
  Folder folder{
      .manifest = read_manifest(*bytes, printable((fs::path(name) / manifest_name).string()), catalogue),
      .files = {{manifest_name, *bytes}}};
  const Manifest& manifest = folder.manifest;
  FileGatherer gatherer(read, folder);
  for (const LaunchEntry* launch : folder.launches()) gatherer.add_source(launch->source);
  for (const ArrayEntry& array : manifest.arrays) {
    if (array.fill == ArrayEntry::Fill::file) gatherer.add(array.file);
  }
  for (const StoredAnswer& answer : manifest.answers) {
    for (const auto& each : answer.files) gatherer.add(each.second);
  }
  if (manifest.task) {
    const FileName& starter = manifest.task->starter;
    gatherer.add(starter);
    starter.place.blame([&] { check_edit({.source = folder.text(starter)}); });
  }
  if (manifest.lesson) gatherer.add(*manifest.lesson);
  give_secret_seed(folder);
  return folder;
}

void write_folder(const FolderFiles& files, const fs::path& path) {
  std::error_code failure;
  if (fs::exists(path, failure) && !(fs::is_directory(path, failure) && fs::is_empty(path, failure))) {
    throw Refusal(say("folder-not-empty", "{folder} is already there. Name a folder that is new or empty.",
                      {{"folder", printable(path.string())}}));
  }
  for (const auto& [name, bytes] : files) {
    fs::create_directories((path / name).parent_path(), failure);  // if this fails, the write says why
    write_file(path / name, bytes);
  }
}

}  // namespace warpglass::folders
