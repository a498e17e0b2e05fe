#include "model/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "model/message.hpp"
#include "platform/files.hpp"

namespace warpglass {
namespace {

void write_with(auto write, const std::filesystem::path& path, std::string_view bytes) {
  try {
    write(path, bytes);
  } catch (const std::system_error& error) {
    throw Refusal(say("cannot-write", "Cannot write {file}: {cause}.",
                      {{"file", path.string()}, {"cause", error.code().message()}}));
  }
}

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (one.empty() || other.empty()) return false;
  if (fs::exists(one, error)) return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
  return fs::absolute(one, error).lexically_normal() == fs::absolute(other, error).lexically_normal();
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  constexpr const char* too_long = "it is over the limit of 256 MiB";
  const auto refuse = [&](const std::string& cause) {
    return Refusal(
        say("cannot-read", "Cannot read {file}: {cause}.", {{"file", path.string()}, {"cause", cause}}));
  };
  std::error_code no_size;  // as for a pipe
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size && size > most_input_bytes)
    throw refuse(too_long);
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  char chunk[1 << 16];
  while (file.read(chunk, sizeof chunk) || file.gcount() > 0) {
    bytes.append(chunk, file.gcount());
    if (bytes.size() > most_input_bytes) throw refuse(too_long);
  }
  if (!file.eof()) throw refuse(std::generic_category().message(errno));
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  write_with(platform::replace_file, path, bytes);
}

void append_file(const std::filesystem::path& path, std::string_view bytes) {
  write_with(platform::append_file, path, bytes);
}

void check_writable(const std::filesystem::path& path) {
  std::error_code absent;
  if (std::filesystem::is_directory(path, absent))
    throw Refusal(say("path-is-folder", "Cannot write {path}: it is a folder.", {{"path", path.string()}}));
  if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), absent))
    throw Refusal(
        say("no-such-folder", "Cannot write {path}: its folder does not exist.", {{"path", path.string()}}));
  write_with([](const auto& file, auto) { platform::check_replaceable(file); }, path, {});
}

void check_room(const std::filesystem::path& path, std::string_view bytes) {
  write_with(platform::check_room, path, bytes);
}

void check_distinct(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs) {
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const auto is_same = [&](const std::string& other) { return is_same_file(*output, other); };
    if (std::ranges::any_of(inputs, is_same)) {
      throw Refusal(say("output-is-input",
                        "{file} is read by this command, and writing to it would destroy it. Name another "
                        "file for the output.",
                        {{"file", *output}}));
    }
    if (std::any_of(outputs.begin(), output, is_same))
      throw Refusal(say("output-twice", "{file} is named for two outputs.", {{"file", *output}}));
  }
}

bool has_contents(const std::filesystem::path& path) {
  std::error_code no_size;
  return std::filesystem::file_size(path, no_size) > 0 && !no_size;
}

}  // namespace warpglass
