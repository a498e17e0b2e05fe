#pragma once

#include <deque>
#include <map>
#include <span>

#include "cuda/handles.hpp"
#include "cuda/kernel_call.hpp"

namespace warpglass::cuda {

/// A kernel with its arguments in place, which costs nothing more to launch than the launch itself.
class BoundKernel {
 public:
  BoundKernel(Api& api, Function function, const KernelCall& call, std::span<void* const> arrays);
  BoundKernel(BoundKernel&&) = default;

  void launch(StreamId stream) { api_->launch(function_, launch_, addresses_.data(), stream); }

 private:
  Api* api_;
  Function function_;
  Launch launch_;
  std::vector<std::vector<std::byte>> arguments_;
  std::vector<void*> addresses_;
};

/// One GPU, with what is slow to create and so stays out of the times: kernels, streams, cuBLAS handles.
/// Only the thread that measures may ask for something new.
class Gpu {
 public:
  Gpu(Api& api, int device, GpuInfo info);

  Api& api() const { return *api_; }
  const GpuInfo& info() const { return info_; }

  /// Each host thread must call this before it uses the GPU.
  void select() const { api_->select(device_); }

  StreamId stream(std::size_t number = 0);

  /// The cuBLAS handle that works on that stream.
  Blas& blas(std::size_t stream_number = 0);

  Function function(const KernelCall& call);

  /// The call must have its launch. Its constants are set now.
  BoundKernel bind(const KernelCall& call, std::span<void* const> arrays);

 private:
  Api* api_;
  int device_;
  GpuInfo info_;
  std::deque<Stream> streams_;
  std::map<std::size_t, std::unique_ptr<Blas>> blas_;
  std::map<std::pair<const KernelFile*, std::string>, Function> functions_;
};

}  // namespace warpglass::cuda
