#include "platform/environment.hpp"

#include <cstdlib>

namespace warpglass::platform {
namespace {

std::filesystem::path users_folder(const char* chosen_by, const char* usual) {
  if (const std::filesystem::path chosen = variable(chosen_by).value_or(""); chosen.is_absolute())
    return chosen / "warpglass";
  const std::filesystem::path home = variable("HOME").value_or("");
  return home.is_absolute() ? home / usual / "warpglass" : std::filesystem::path();
}

}  // namespace

std::optional<std::string> variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

void set_variable(const char* name, const char* value) {
  setenv(name, value, 1);
}

std::filesystem::path cache_folder() {
  return users_folder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path data_folder() {
  return users_folder("XDG_DATA_HOME", ".local/share");
}

}  // namespace warpglass::platform
