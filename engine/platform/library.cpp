#include "platform/library.hpp"

#include <cstdlib>
#include <filesystem>
#include <sstream>

#include <dlfcn.h>

namespace warpglass::platform {
namespace {

std::vector<std::filesystem::path> toolkit_folders() {
  std::vector<std::filesystem::path> folders;
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder != '\0') folders.emplace_back(folder);
  }
  const char* path = std::getenv("PATH");
  std::istringstream entries(path != nullptr ? path : "");
  for (std::string entry; std::getline(entries, entry, ':');) {
    // A relative entry would load code from whichever folder the user happens to be in.
    if (!entry.starts_with('/')) continue;
    std::error_code missing;
    const auto nvcc = std::filesystem::canonical(entry + "/nvcc", missing);
    if (!missing) folders.push_back(nvcc.parent_path().parent_path());
  }
  folders.emplace_back("/usr/local/cuda");
  return folders;
}

}  // namespace

std::vector<std::string> toolkit_library_names(const std::string& name, const std::string& last_resort) {
  std::vector<std::string> names{name};
  for (const auto& folder : toolkit_folders()) {
    for (const char* libraries : {"lib64", "lib"}) names.push_back((folder / libraries / name).string());
  }
  names.push_back((std::filesystem::path(last_resort) / name).string());
  return names;
}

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
