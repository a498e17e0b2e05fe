#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Each of these throws a Refusal that names the file and the cause.
namespace warpglass {

/// Of anything that is read whole: a file, standard input, or another program's answer.
inline constexpr std::size_t most_input_bytes = std::size_t{256} << 20;

/// The file's bytes. A longer file is refused.
std::string read_file(const std::filesystem::path& path);

/// Replaces the file whole, or leaves it as it was.
void write_file(const std::filesystem::path& path, std::string_view bytes);

void append_file(const std::filesystem::path& path, std::string_view bytes);

/// Refuses a file that write_file() could not write, and leaves it untouched.
void check_writable(const std::filesystem::path& path);

/// Refuses a file whose disk has no room for these bytes, and leaves it untouched.
void check_room(const std::filesystem::path& path, std::string_view bytes);

/// Refuses an output that is one of the inputs or another output, under whatever name or link. Empty paths
/// are ignored, and so are pipes and terminals.
void check_distinct(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

/// Whether replacing the file would lose anything. This one never throws.
bool has_contents(const std::filesystem::path& path);

}  // namespace warpglass
