#include "platform/library.hpp"

#include <dlfcn.h>

namespace warpglass::platform {

std::optional<Library> Library::load(const std::vector<std::string>& names) {
  for (const auto& name : names) {
    if (void* handle = dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL)) return Library(handle);
  }
  return std::nullopt;
}

std::filesystem::path Library::file_of(const char* name) const {
  Dl_info found{};
  std::error_code gone;
  return dladdr(address(name), &found) != 0 ? std::filesystem::canonical(found.dli_fname, gone) : "";
}

void* Library::address(const char* name) const {
  return dlsym(handle_, name);
}

}  // namespace warpglass::platform
