#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpglass::compiler {

/// The programs that were built last. A cache that cannot be read or written only costs time.
class ProgramCache {
 public:
  /// `recipe` is all that decides what is built.
  explicit ProgramCache(std::string recipe);

  /// Copies the program to that file, and returns the log of its build. Nothing if it is not there.
  std::optional<std::string> fetch(const std::filesystem::path& program) const;

  void keep(const std::filesystem::path& program, const std::string& log) const;

 private:
  std::string recipe_;
  std::filesystem::path entry_;
};

}  // namespace warpglass::compiler
