// Where the parts of NVIDIA's CUDA toolkit are looked for.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace warpglass::platform {

/// The major version of the CUDA that built this program; 0 with none.
int cuda_major();

/// The toolkit that `warpglass-cli setup` installs. It may not exist. Empty if the user has no home.
std::filesystem::path own_toolkit();

/// The first nvcc on PATH, or else in one of the toolkits' folders. Empty if there is none.
std::filesystem::path find_nvcc();

/// The names by which to try a library of the toolkit, best first.
std::vector<std::string> toolkit_library_names(const std::string& name);

}  // namespace warpglass::platform
