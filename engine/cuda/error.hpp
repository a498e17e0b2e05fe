#pragma once

#include <string>

#include "model/message.hpp"

namespace warpglass::cuda {

/// cudaErrorUnknown.
inline constexpr int unknown_error = 999;

/// What the wording of an error depends on.
struct ErrorContext {
  std::string call;         ///< `cudaHostAlloc`
  std::string description;  ///< CUDA's own words
  int driver_version = 0;
  int runtime_version = 0;
  std::string gpu;
};

class CudaError : public Error {
 public:
  /// `code` is a cudaError_t, or the CUresult of the same number.
  CudaError(int code, const ErrorContext& context);

  int code() const { return code_; }

  /// After such an error, only a new process can use the GPU.
  bool sticky() const;

 private:
  int code_;
};

/// Something that this build or machine lacks. What needs it is skipped, not failed.
class Unavailable : public Error {
 public:
  using Error::Error;
};

/// `13.0` for 13000.
std::string version_text(int cuda_version);

}  // namespace warpglass::cuda
