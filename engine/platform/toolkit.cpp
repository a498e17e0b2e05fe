#include "platform/toolkit.hpp"

#include <algorithm>
#include <sstream>

#include "platform/environment.hpp"

namespace warpglass::platform {
namespace {

using Folders = std::vector<std::filesystem::path>;

void add_folder(Folders& folders, const std::filesystem::path& folder) {
  // A relative one would load code from whichever folder the user happens to be in.
  if (folder.is_absolute()) folders.push_back(folder);
}

bool is_there(const std::filesystem::path& file) {
  std::error_code unknown;
  return std::filesystem::is_regular_file(file, unknown);
}

Folders folders_on_path() {
  Folders folders;
  std::istringstream entries(variable("PATH").value_or(""));
  for (std::string entry; std::getline(entries, entry, ':');) add_folder(folders, entry);
  return folders;
}

/// The toolkit that holds a program, such as nvcc, or the file that it links to.
std::filesystem::path toolkit_of(const std::filesystem::path& program) {
  std::error_code missing;
  return std::filesystem::canonical(program, missing).parent_path().parent_path();
}

/// The folders in which pip puts NVIDIA's wheels. Those of CUDA 12 have one each, and no nvcc.
void add_wheels(Folders& folders, const std::filesystem::path& prefix) {
  std::error_code error;
  for (std::filesystem::directory_iterator each(prefix / "lib", error), end; !error && each != end;
       each.increment(error)) {
    if (!each->path().filename().string().starts_with("python3")) continue;
    for (const char* packages : {"site-packages", "dist-packages"}) {
      for (const std::string& wheel : {"cu" + std::to_string(cuda_major()), std::string("cuda_nvrtc")})
        add_folder(folders, each->path() / packages / "nvidia" / wheel);
    }
  }
}

/// Those that the user has named, has on PATH, had us install, or has in an environment of conda's or pip's.
Folders users_toolkits() {
  Folders folders;
  for (const char* name : {"CUDA_HOME", "CUDA_PATH"}) add_folder(folders, variable(name).value_or(""));
  for (const std::filesystem::path& folder : folders_on_path())
    add_folder(folders, toolkit_of(folder / "nvcc"));
  add_folder(folders, own_toolkit());
  for (const char* name : {"VIRTUAL_ENV", "CONDA_PREFIX"}) {
    const std::filesystem::path prefix = variable(name).value_or("");
    add_folder(folders, prefix);
    add_wheels(folders, prefix);
  }
  add_wheels(folders, std::filesystem::path(variable("HOME").value_or("")) / ".local");
  add_wheels(folders, "/usr/local");
  return folders;
}

void add_usual_toolkits(Folders& folders) {
  add_folder(folders, WARPGLASS_TOOLKIT);  // the one that built this program
  add_folder(folders, "/usr/local/cuda");
}

bool is_of_our_cuda(const std::filesystem::path& nvcc) {
  const std::string runtime = "libcudart.so." + std::to_string(cuda_major());
  return is_there(toolkit_of(nvcc) / "lib64" / runtime) || is_there(toolkit_of(nvcc) / "lib" / runtime);
}

}  // namespace

int cuda_major() {
  return WARPGLASS_CUDA_MAJOR;
}

std::filesystem::path own_toolkit() {
  const std::filesystem::path data = data_folder();
  return data.empty() ? data : data / ("cuda-" + std::to_string(cuda_major()));
}

std::filesystem::path find_nvcc() {
  Folders toolkits = users_toolkits();
  if (!variable("CUDA_HOME")) add_usual_toolkits(toolkits);
  Folders folders = folders_on_path();
  for (const std::filesystem::path& toolkit : toolkits) folders.push_back(toolkit / "bin");
  // Whoever has had us install a compiler may well have one of another CUDA on PATH.
  const bool has_own = own_toolkit().is_absolute() && is_there(own_toolkit() / "bin/nvcc");
  const auto found = std::ranges::find_if(folders, [&](const std::filesystem::path& folder) {
    return is_there(folder / "nvcc") && (!has_own || is_of_our_cuda(folder / "nvcc"));
  });
  return found != folders.end() ? *found / "nvcc" : std::filesystem::path();
}

std::vector<std::string> toolkit_library_names(const std::string& name) {
  Folders toolkits = users_toolkits();
  add_usual_toolkits(toolkits);
  std::vector<std::string> names{name};  // on the loader's path
  for (const std::filesystem::path& toolkit : toolkits) {
    for (const char* libraries : {"lib64", "lib"}) names.push_back((toolkit / libraries / name).string());
  }
  return names;
}

}  // namespace warpglass::platform
