#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Each of these throws a Refusal that names the file and the cause.
namespace warpglass {

/// The file's bytes. Files over 256 MiB are refused.
std::string read_file(const std::filesystem::path& path);

/// Replaces the file whole, or leaves it as it was.
void write_file(const std::filesystem::path& path, std::string_view bytes);

void append_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace warpglass
