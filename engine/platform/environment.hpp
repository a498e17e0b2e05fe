// What the process is given from outside: its variables, and the user's folders.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpglass::platform {

/// Nothing if it is not set.
std::optional<std::string> variable(const char* name);
void set_variable(const char* name, const char* value);

/// The folder for our files that can be made again. It may not exist yet. Empty if the user has no home.
std::filesystem::path cache_folder();

/// The same for those that must be kept.
std::filesystem::path data_folder();

}  // namespace warpglass::platform
