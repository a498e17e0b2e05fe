#include "gui/state/open_folders.hpp"

#include "compiler/installer.hpp"
#include "experiments/folders/folder.hpp"
#include "gui/translation/file_names.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {

OpenFolders::OpenFolders(Forms& forms, EditorState& editor) : forms_(forms), editor_(editor) {
  connect(&editor, &EditorState::folderWanted, this, &OpenFolders::read);
  // A lesson opens its own folder, and may then hand a step to the form.
  connect(&forms, &Forms::followed, this, [this](const std::string& id) {
    const folders::Folder* folder = forms_.find(id)->folder.get();
    watch(folder->path, folder);
  });
}

bool OpenFolders::open(const QString& address) {
  const folders::Folder* folder = read(address);
  if (folder == nullptr) return false;
  const folders::Manifest& manifest = folder->manifest;
  const auto start = [this, id = manifest.id] {
    if (forms_.catalogue().folder(id)->manifest.task) editor_.startTask(id);
  };
  forms_.choose(folder->experiment());
  if (!manifest.task) return true;
  if (folder->is_for_students() || folder->path.empty() || !manifest.based_on.empty()) {
    start();
  } else {
    emit noticed(
        {tr("“%1” has a task.").arg(phrase(manifest.title)), Notice::Tone::note, tr("Try it"), start});
  }
  return true;
}

const folders::Folder* OpenFolders::inFront() const {
  const Draft* draft = editor_.current();
  if (draft != nullptr && !draft->folder.empty() && !draft->exercise.empty())
    return forms_.catalogue().folder(draft->exercise);
  return forms_.experiment() != nullptr ? forms_.experiment()->folder.get() : nullptr;
}

const folders::Folder* OpenFolders::read(const QString& address) {
  const folders::Folder* folder = nullptr;
  std::filesystem::path path = toPath(address);
  if (const auto why = failure_of([&] { folder = &forms_.catalogue().open(path.string()); })) {
    if (path.filename() == folders::manifest_name) path = path.parent_path();
    std::error_code absent;
    if (std::filesystem::exists(path / folders::manifest_name, absent))
      watch(std::filesystem::canonical(path, absent), nullptr);
    Notice notice = Notice::error(toQt(*why));
    if (compiler::wants_compiler(*why)) {
      notice.offer = tr("Get the CUDA compiler…");
      notice.act = [this, address] { emit compilerWanted(address); };
    }
    emit noticed(notice);
    return nullptr;
  }
  watch(folder->path, folder);
  forms_.follow(folder->experiment());
  editor_.followFolders();
  return folder;
}

void OpenFolders::watch(const std::filesystem::path& path, const folders::Folder* folder) {
  // Of two folders with one id, such as a task and its copy for students, only the later is open.
  if (folder != nullptr) {
    if (const auto earlier = std::exchange(paths_[folder->manifest.id], path); earlier != path)
      watchers_.erase(earlier);
  }
  if (path.empty()) return;
  QStringList files;
  if (folder != nullptr) {
    for (const auto& file : folder->files) files << fromPath(path / file.first);
  } else {
    // The mistake may be mended in any of its files.
    constexpr int mostWatched = 200;
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator each(path, failure), end;
         !failure && each != end && files.size() < mostWatched; each.increment(failure))
      files << fromPath(each->path());
    files << fromPath(path / folders::manifest_name);
  }
  const auto [entry, isNew] = watchers_.try_emplace(path);
  entry->second.watch(files);
  // Queued, since reading may end this very watcher.
  if (isNew)
    connect(
        &entry->second, &FileWatcher::changed, this, [this, path] { reload(fromPath(path)); },
        Qt::QueuedConnection);
}

void OpenFolders::reload(const QString& address) {
  if (const folders::Folder* folder = read(address))
    emit noticed({tr("“%1” was read again.").arg(phrase(folder->manifest.title)), Notice::Tone::done});
}

}  // namespace warpglass::gui
