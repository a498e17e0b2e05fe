#pragma once

#include <filesystem>
#include <string_view>

namespace warpglass::platform {

/// Writes beside the file, flushes to disk, then renames, so that a crash leaves the old file or the new.
/// Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws the std::system_error that replace_file() would, if that can be known without writing.
void check_replaceable(const std::filesystem::path& path);

/// Tries these bytes on the disk beside the file, and removes them again. Throws std::system_error.
void check_room(const std::filesystem::path& path, std::string_view bytes);

/// Throws std::system_error.
void append_file(const std::filesystem::path& path, std::string_view bytes);

/// From now on, a write past `ulimit -f` fails as on a full disk, and does not end the process.
void fail_writes_past_limit();

/// Keeps any other FolderLock off a folder, until it is destroyed or its process ends.
class FolderLock {
 public:
  /// It does not wait. Throws std::system_error if the folder cannot be opened.
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();

  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

  bool is_held() const { return is_held_; }

 private:
  int descriptor_;
  bool is_held_ = false;
};

}  // namespace warpglass::platform
