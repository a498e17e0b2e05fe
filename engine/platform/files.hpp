#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

// These throw std::system_error. model/files.hpp words the errors for users.
namespace warpglass::platform {

/// Writes beside the file, flushes to disk, then renames, so that a crash leaves the old file or the new.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace warpglass::platform
