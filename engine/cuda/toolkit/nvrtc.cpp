#include "cuda/nvrtc.hpp"

#include <nvrtc.h>

#include "cuda/toolkit/toolkit.hpp"
#include "model/text.hpp"

namespace warpglass::cuda {
namespace {

// NVRTC has the built-ins, but none of the headers that kernels include out of habit.
constexpr const char* habitual_headers[] = {"cuda_runtime.h", "cuda.h",   "device_launch_parameters.h",
                                            "cstdint",        "stdint.h", "cstddef",
                                            "stddef.h",       "cstdio",   "stdio.h",
                                            "cmath",          "math.h",   "cfloat",
                                            "float.h",        "climits",  "limits.h",
                                            "cassert",        "assert.h"};

constexpr const char* stand_in = R"(
#ifndef WARPGLASS_STAND_IN
#define WARPGLASS_STAND_IN
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long uint64_t;
typedef unsigned long uintptr_t;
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

platform::Library load_nvrtc() {
  const std::string name = "libnvrtc.so." + std::to_string(CUDART_VERSION / 1000);
  if (const auto library = platform::Library::load({name, WARPGLASS_TOOLKIT_LIBRARIES "/" + name}))
    return *library;
  throw Unavailable(
      say("no-nvrtc",
          "NVRTC was not found. Install it with the CUDA toolkit, which needs no GPU, and add the "
          "folder of {library} to LD_LIBRARY_PATH; or give a .ptx file made by nvcc -ptx -lineinfo.",
          {{"library", name}}));
}

}  // namespace

CompiledPtx compile_to_ptx(const std::string& source, const std::filesystem::path& file,
                           const std::string& kernel) {
  const platform::Library library = load_nvrtc();
  const auto check_result = [&](nvrtcResult result) {
    if (result == NVRTC_SUCCESS) return;
    throw Unavailable(say("nvrtc-error", "NVRTC failed: {description}.",
                          {{"description", WARPGLASS_SYMBOL(library, nvrtcGetErrorString)(result)}}));
  };

  nvrtcProgram program = nullptr;
  const std::vector<const char*> headers(std::size(habitual_headers), stand_in);
  check_result(WARPGLASS_SYMBOL(library, nvrtcCreateProgram)(
      &program, source.c_str(), file.filename().c_str(), static_cast<int>(headers.size()), headers.data(),
      habitual_headers));
  const std::unique_ptr<nvrtcProgram, decltype(nvrtcDestroyProgram)*> owner(
      &program, WARPGLASS_SYMBOL(library, nvrtcDestroyProgram));
  const auto fetch = [&](auto* get_size, auto* get_text) {
    std::size_t size = 0;
    check_result(get_size(program, &size));
    std::string text(size, '\0');
    check_result(get_text(program, text.data()));
    return text.substr(0, text.find('\0'));
  };

  const bool is_template = kernel.find('<') != std::string::npos;
  if (is_template) check_result(WARPGLASS_SYMBOL(library, nvrtcAddNameExpression)(program, kernel.c_str()));
  const std::string folder = "--include-path=" + std::filesystem::absolute(file).parent_path().string();
  const char* options[] = {"--gpu-architecture=compute_90", "--generate-line-info", "--std=c++20",
                           folder.c_str()};
  const nvrtcResult result =
      WARPGLASS_SYMBOL(library, nvrtcCompileProgram)(program, static_cast<int>(std::size(options)), options);
  if (result == NVRTC_ERROR_COMPILATION) {
    const std::string log = fetch(WARPGLASS_SYMBOL(library, nvrtcGetProgramLogSize),
                                  WARPGLASS_SYMBOL(library, nvrtcGetProgramLog));
    throw Refusal(say("compile-error", "{file} does not compile:\n{log}",
                      {{"file", file.filename().string()}, {"log", trim(log)}}));
  }
  check_result(result);

  const char* symbol = kernel.c_str();
  if (is_template)
    check_result(WARPGLASS_SYMBOL(library, nvrtcGetLoweredName)(program, kernel.c_str(), &symbol));
  return {fetch(WARPGLASS_SYMBOL(library, nvrtcGetPTXSize), WARPGLASS_SYMBOL(library, nvrtcGetPTX)), symbol};
}

}  // namespace warpglass::cuda
