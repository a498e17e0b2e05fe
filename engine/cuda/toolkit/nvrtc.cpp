#include "cuda/nvrtc.hpp"

#include <algorithm>

#include <nvrtc.h>

#include "cuda/toolkit/toolkit.hpp"
#include "platform/toolkit.hpp"

namespace warpglass::cuda {
namespace {

// NVRTC has the built-ins, but none of the headers that kernels include out of habit.
constexpr const char* habitual_headers[] = {"cuda_runtime.h", "cuda.h",   "device_launch_parameters.h",
                                            "cstdint",        "stdint.h", "cstddef",
                                            "stddef.h",       "cstdio",   "stdio.h",
                                            "cmath",          "math.h",   "cfloat",
                                            "float.h",        "climits",  "limits.h",
                                            "cassert",        "assert.h"};

// The 64-bit types are spelled as the toolkit's own headers spell them for NVRTC, or the two would clash.
constexpr const char* stand_in = R"(
#ifndef WARPGLASS_STAND_IN
#define WARPGLASS_STAND_IN
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long long uint64_t;
typedef unsigned long long uintptr_t;
namespace std {
using ::int8_t, ::int16_t, ::int32_t, ::int64_t, ::uint8_t, ::uint16_t, ::uint32_t, ::uint64_t;
using ::uintptr_t, ::size_t, ::ptrdiff_t;
}
#define INT_MAX 2147483647
#define INT_MIN (-INT_MAX - 1)
#define UINT_MAX 4294967295U
#define FLT_MAX 3.40282347e+38F
#define FLT_MIN 1.17549435e-38F
#define FLT_EPSILON 1.19209290e-7F
#define DBL_MAX 1.7976931348623157e+308
#define INFINITY __int_as_float(0x7F800000)
#define M_PI 3.14159265358979323846
#endif
)";

std::pair<int, int> nvrtc_version(const platform::Library& library) {
  std::pair version{0, 0};
  WARPGLASS_SYMBOL(library, nvrtcVersion)(&version.first, &version.second);  // fails only for a null pointer
  return version;
}

/// The newest architecture that NVRTC knows, up to `wanted`. If it knows none so old, that is `wanted`
/// itself.
int nearest_architecture(const platform::Library& library, int wanted) {
  int count = 0;
  WARPGLASS_SYMBOL(library, nvrtcGetNumSupportedArchs)(&count);
  std::vector<int> known(count);
  WARPGLASS_SYMBOL(library, nvrtcGetSupportedArchs)(known.data());
  std::erase_if(known, [&](int architecture) { return architecture > wanted; });
  return known.empty() ? wanted : std::ranges::max(known);
}

/// NVRTC looks for this part of itself on the loader's path only, but accepts one that is already loaded.
/// If it is nowhere, NVRTC says so when it compiles.
void load_builtins(const platform::Library& library) {
  const auto [major, minor] = nvrtc_version(library);
  const std::string name = "libnvrtc-builtins.so." + std::to_string(major) + "." + std::to_string(minor);
  platform::Library::load(platform::toolkit_library_names(name));
}

platform::Library load_nvrtc() {
  const std::string name = "libnvrtc.so." + std::to_string(CUDART_VERSION / 1000);
  const auto names = platform::toolkit_library_names(name);
  if (const auto library = platform::Library::load(names)) {
    load_builtins(*library);
    return *library;
  }
  throw Unavailable(say(
      "no-nvrtc",
      "NVRTC was not found: {library} is NVIDIA's compiler, and needs no GPU. “warpglass-cli setup” gets it.",
      {{"library", name}}));
}

}  // namespace

Compilation compile(const Source& source) {
  const platform::Library library = load_nvrtc();
  const auto check_result = [&](nvrtcResult result) {
    if (result == NVRTC_SUCCESS) return;
    throw Unavailable(say("nvrtc-error", "NVRTC failed: {description}.",
                          {{"description", WARPGLASS_SYMBOL(library, nvrtcGetErrorString)(result)}}));
  };

  nvrtcProgram program = nullptr;
  std::vector<const char*> names(std::begin(habitual_headers), std::end(habitual_headers));
  std::vector<const char*> headers(names.size(), stand_in);
  for (const auto& [name, text] : source.headers) {
    names.push_back(name.c_str());
    headers.push_back(text.c_str());
  }
  check_result(WARPGLASS_SYMBOL(library, nvrtcCreateProgram)(
      &program, source.text.c_str(), source.file.filename().c_str(), static_cast<int>(headers.size()),
      headers.data(), names.data()));
  const std::unique_ptr<nvrtcProgram, decltype(nvrtcDestroyProgram)*> owner(
      &program, WARPGLASS_SYMBOL(library, nvrtcDestroyProgram));
  const auto fetch = [&](auto* get_size, auto* get_text) {
    std::size_t size = 0;
    check_result(get_size(program, &size));
    std::string text(size, '\0');
    check_result(get_text(program, text.data()));
    return text;
  };

  for (const std::string& name : source.templates)
    check_result(WARPGLASS_SYMBOL(library, nvrtcAddNameExpression)(program, name.c_str()));
  std::vector<std::string> words{"--generate-line-info", "--std=c++20", "--no-source-include"};
  if (source.with_toolkit_headers) {
    const auto folder = library.file_of("nvrtcVersion").parent_path().parent_path() / "include";
    // Under --no-source-include, a header's own folder is not searched.
    for (const char* part : {"", "cccl", "cooperative_groups", "cooperative_groups/details", "crt"})
      words.push_back("--include-path=" + (folder / part).string());
  }
  const int architecture = nearest_architecture(library, source.architecture);
  if (source.architecture == 0) {
    words.emplace_back("--gpu-architecture=compute_90");
  } else {
    words.push_back("--gpu-architecture=sm_" + std::to_string(architecture));
    words.emplace_back("--ptxas-options=--verbose");
    // Where there is a driver, NVRTC 12.9 and later answer from its cache, and leave out ptxas's report.
    if (nvrtc_version(library) >= std::pair(12, 9)) words.emplace_back("--no-cache");
  }
  std::vector<const char*> options;
  for (const std::string& word : words) options.push_back(word.c_str());
  const nvrtcResult result = WARPGLASS_SYMBOL(library, nvrtcCompileProgram)(
      program, static_cast<int>(options.size()), options.data());

  const auto up_to_zero = [](const std::string& text) { return text.substr(0, text.find('\0')); };
  Compilation compiled{result == NVRTC_SUCCESS,
                       up_to_zero(fetch(WARPGLASS_SYMBOL(library, nvrtcGetProgramLogSize),
                                        WARPGLASS_SYMBOL(library, nvrtcGetProgramLog)))};
  if (result == NVRTC_ERROR_COMPILATION) return compiled;
  check_result(result);
  compiled.ptx =
      up_to_zero(fetch(WARPGLASS_SYMBOL(library, nvrtcGetPTXSize), WARPGLASS_SYMBOL(library, nvrtcGetPTX)));
  if (architecture != source.architecture) {
    compiled.image = compiled.ptx;  // which the driver compiles for its own card
  } else if (architecture != 0) {
    compiled.image =
        fetch(WARPGLASS_SYMBOL(library, nvrtcGetCUBINSize), WARPGLASS_SYMBOL(library, nvrtcGetCUBIN));
  }
  for (const std::string& name : source.templates) {
    const char* symbol = nullptr;
    check_result(WARPGLASS_SYMBOL(library, nvrtcGetLoweredName)(program, name.c_str(), &symbol));
    compiled.symbols.emplace_back(symbol);
  }
  return compiled;
}

}  // namespace warpglass::cuda
