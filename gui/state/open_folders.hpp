#pragma once

#include "gui/state/editor_state.hpp"
#include "gui/state/file_watcher.hpp"

namespace warpglass::gui {

/// Opens experiments' folders, and reads each again when one of its files is saved.
class OpenFolders : public QObject {
  Q_OBJECT

 public:
  OpenFolders(Forms& forms, EditorState& editor);

  /// Takes a path, or a shipped task's id. Shows the experiment, and starts its task if that is all there is
  /// to do. Returns false if it cannot be opened, and tells why.
  bool open(const QString& address);

  /// The folder of the task in the editor, or else of the chosen experiment. Null if neither has one.
  const folders::Folder* inFront() const;

 signals:
  void noticed(const warpglass::gui::Notice& notice);
  /// The user has asked for the compiler that this folder needs.
  void compilerWanted(const QString& address);

 private:
  /// Null if it cannot be read. What was read of it before then stays.
  const folders::Folder* read(const QString& address);
  void watch(const std::filesystem::path& path, const folders::Folder* folder);
  void reload(const QString& address);

  Forms& forms_;
  EditorState& editor_;
  std::map<std::filesystem::path, FileWatcher> watchers_;
  std::map<std::string, std::filesystem::path> paths_;  ///< by id, of the folder that was opened last
};

}  // namespace warpglass::gui
