#pragma once

#include <cuda_runtime_api.h>

#include "cuda/api.hpp"
#include "cuda/error.hpp"
#include "platform/library.hpp"

/// A function of a loaded library, with the type that its header declares.
#define WARPGLASS_SYMBOL(library, name) required_symbol<decltype(name)>(library, #name)

// What the files of this folder share. No other folder includes the toolkit's headers.
namespace warpglass::cuda {

inline cudaStream_t native(StreamId stream) {
  return reinterpret_cast<cudaStream_t>(stream);
}

inline cudaEvent_t native(EventId event) {
  return reinterpret_cast<cudaEvent_t>(event);
}

template <class Signature>
Signature* required_symbol(const platform::Library& library, const char* name) {
  if (auto* function = library.find<Signature>(name)) return function;
  throw Unavailable(
      say("old-library", "The installed CUDA library is too old: it lacks {name}.", {{"name", name}}));
}

/// Throws a CudaError unless `code`, a cudaError_t or a CUresult, is success.
void check(int code, const char* call);

/// Loads a library of the toolkit, such as `libcublas.so.13`. Throws Unavailable, in which it goes by
/// `title`.
platform::Library load_toolkit_library(const std::string& file, const std::string& title);

/// Loads cuSPARSE on first use, and does as Api::prepare_spmv().
std::function<void()> prepare_cusparse_spmv(const CsrMatrix& a, float* x, float* y, cudaStream_t stream);

/// Loads cuBLAS on first use, so that the programs start without it.
std::unique_ptr<Blas> create_cublas(cudaStream_t stream);

}  // namespace warpglass::cuda
