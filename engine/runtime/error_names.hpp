#pragma once

#include <driver_types.h>

namespace warpglass::runtime {

/// `cudaErrorInvalidValue`, and `invalid argument`. Programs compare and print these, so they are CUDA's own.
const char* error_name(cudaError_t code);
const char* error_words(cudaError_t code);

}  // namespace warpglass::runtime
