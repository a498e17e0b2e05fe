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

}  // namespace warpglass::platform
