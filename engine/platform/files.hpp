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

/// The folder for our files that can be made again. It may not exist yet. Empty if the user has no home.
std::filesystem::path cache_folder();

}  // namespace warpglass::platform
