#pragma once

#include "runtime/stream_work.hpp"

namespace warpglass::runtime {

struct Copy {
  Rows to;
  Rows from;
  cudaMemcpyKind kind = cudaMemcpyDefault;
  std::optional<cudaStream_t> stream = {};  ///< if it is one of the Async calls
};

/// These two check, work and wait as CUDA's do. They throw a Failure.
void copy_bytes(Gpu& gpu, Call& call, const Copy& copy);
void set_bytes(Gpu& gpu, Call& call, const Rows& rows, int value, std::optional<cudaStream_t> stream = {});

}  // namespace warpglass::runtime
