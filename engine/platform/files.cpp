#include "platform/files.hpp"

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <memory>
#include <random>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace warpglass::platform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail() {
  throw std::system_error(errno, std::generic_category());
}

void write_through(const fs::path& path, const char* mode, std::string_view bytes, bool to_disk) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file) fail();
  if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) fail();
  if (std::fflush(file.get()) != 0) fail();
  if (to_disk && fsync(fileno(file.get())) != 0) fail();
}

constexpr std::string_view part_prefix = ".warpglass-";
constexpr std::string_view part_suffix = ".part";

/// Removes what killed saves left. A newer part may be one that another process is still writing.
/// It looks at only so many entries, or each save into a huge folder would pay for listing it.
void clear_old_parts(const fs::path& folder) {
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
  int entries_left = 1000;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (entries_left-- == 0) return;
    const std::string name = entry->path().filename();
    if (!name.starts_with(part_prefix) || !name.ends_with(part_suffix)) continue;
    std::error_code unknown;
    if (entry->last_write_time(unknown) < long_ago && !unknown) fs::remove(entry->path(), unknown);
  }
}

/// The file that a link names, even if that is not there yet. Needs a path with no circle of links.
fs::path past_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

bool is_special(const fs::path& path) {
  return fs::exists(path) && !fs::is_regular_file(path);
}

/// Writes a hidden part beside the file, and hands both to `finish`.
void write_beside(const fs::path& path, std::string_view bytes, const auto& finish) {
  const fs::path target = past_links(fs::absolute(path));  // so that a link stays a link
  clear_old_parts(target.parent_path());
  // Not the process's number, which hosts that share a folder may have in common.
  const std::string number = std::to_string(std::random_device()());
  const fs::path part = target.parent_path() / std::string(part_prefix).append(number).append(part_suffix);
  try {
    write_through(part, "wbe", bytes, true);
    finish(part, target);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(part, ignored);
    throw;
  }
}

}  // namespace

void check_replaceable(const fs::path& path) {
  if (fs::exists(path) && access(path.c_str(), W_OK) != 0) fail();
  if (is_special(path)) return;
  if (access((past_links(fs::absolute(path)).parent_path() / ".").c_str(), W_OK) != 0) fail();
}

void replace_file(const fs::path& path, std::string_view bytes) {
  check_replaceable(path);
  // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
  if (is_special(path)) return write_through(path, "wbe", bytes, false);
  write_beside(path, bytes, [](const fs::path& part, const fs::path& target) {
    if (fs::exists(target)) fs::permissions(part, fs::status(target).permissions());
    fs::rename(part, target);
  });
}

void check_room(const fs::path& path, std::string_view bytes) {
  if (!is_special(path))
    write_beside(path, bytes, [](const fs::path& part, const fs::path&) { fs::remove(part); });
}

void append_file(const fs::path& path, std::string_view bytes) {
  write_through(path, "abe", bytes, false);
}

void fail_writes_past_limit() {
  std::signal(SIGXFSZ, SIG_IGN);
}

FolderLock::FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail();
  // A file system that has no locks cannot keep anyone out.
  is_held_ = flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FolderLock::~FolderLock() {
  close(descriptor_);
}

}  // namespace warpglass::platform
