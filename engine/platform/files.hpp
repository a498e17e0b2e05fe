#pragma once

#include <filesystem>
#include <string_view>

namespace warpglass::platform {

/// Writes beside the file, flushes to disk, then renames, so that a crash leaves the old file or the new.
/// Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws std::system_error.
void append_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace warpglass::platform
