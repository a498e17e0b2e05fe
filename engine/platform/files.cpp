#include "platform/files.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <string>
#include <system_error>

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

}  // namespace

void replace_file(const fs::path& path, std::string_view bytes) {
  const fs::file_status before = fs::status(path);
  // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
  if (fs::exists(before) && !fs::is_regular_file(before)) return write_through(path, "wbe", bytes, false);
  if (fs::exists(before) && access(path.c_str(), W_OK) != 0) fail();

  const fs::path target = fs::weakly_canonical(path);  // so that a link stays a link
  const fs::path draft = target.parent_path() / (".warpglass-" + std::to_string(gettid()) + ".part");
  try {
    write_through(draft, "wbe", bytes, true);
    if (fs::exists(before)) fs::permissions(draft, before.permissions());
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

void append_file(const fs::path& path, std::string_view bytes) {
  write_through(path, "abe", bytes, false);
}

}  // namespace warpglass::platform
