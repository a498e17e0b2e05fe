#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace warpglass::platform {

/// A shared library loaded at run time. It stays loaded: NVIDIA's libraries run code at exit.
class Library {
 public:
  /// The first of these that loads.
  static std::optional<Library> load(const std::vector<std::string>& names);

  /// Null if the library lacks it.
  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address(name));
  }

  /// The file that a function of the library was loaded from, with links resolved.
  std::filesystem::path file_of(const char* name) const;

 private:
  explicit Library(void* handle) : handle_(handle) {}
  void* address(const char* name) const;

  void* handle_;
};

/// The names by which to try a library of the CUDA toolkit, best first: on the loader's path, under CUDA_HOME
/// or CUDA_PATH, beside an nvcc on PATH, under /usr/local/cuda, and in the folder `last_resort`.
std::vector<std::string> toolkit_library_names(const std::string& name, const std::string& last_resort);

}  // namespace warpglass::platform
