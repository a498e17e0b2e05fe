#include "compiler/program_cache.hpp"

#include <map>

#include "model/files.hpp"
#include "model/message.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"

namespace warpglass::compiler {
namespace {

constexpr std::size_t most_cached_programs = 32;

void forget_oldest(const std::filesystem::path& folder) {
  std::multimap<std::filesystem::file_time_type, std::filesystem::path> by_age;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    by_age.emplace(entry.last_write_time(), entry.path());
  for (; by_age.size() > most_cached_programs; by_age.erase(by_age.begin()))
    std::filesystem::remove_all(by_age.begin()->second);
}

}  // namespace

ProgramCache::ProgramCache(std::string recipe) : recipe_(std::move(recipe)) {
  if (const std::filesystem::path folder = platform::cache_folder(); !folder.empty())
    entry_ = folder / "programs" / std::to_string(std::hash<std::string>()(recipe_));
}

std::optional<std::string> ProgramCache::fetch(const std::filesystem::path& program) const {
  std::optional<std::string> log;
  failure_of([&] {
    if (entry_.empty() || read_file(entry_ / "recipe") != recipe_) return;
    std::filesystem::copy_file(entry_ / "program", program);
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    log = read_file(entry_ / "log");
  });
  return log;
}

void ProgramCache::keep(const std::filesystem::path& program, const std::string& log) const {
  if (entry_.empty()) return;
  failure_of([&] {
    // An entry holds the user's source, which is not for others to read.
    std::filesystem::create_directories(entry_);
    std::filesystem::permissions(entry_.parent_path(), std::filesystem::perms::owner_all);
    write_file(entry_ / "program", read_file(program));
    write_file(entry_ / "log", log);
    write_file(entry_ / "recipe", recipe_);  // last, since it vouches for the others
    forget_oldest(entry_.parent_path());
  });
}

}  // namespace warpglass::compiler
