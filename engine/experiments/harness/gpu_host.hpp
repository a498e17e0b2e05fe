#pragma once

#include <memory>

#include "cuda/timer.hpp"

namespace warpglass {

/// A GPU that is open for measuring.
struct OpenGpu {
  OpenGpu(cuda::Api& api, int device, const GpuInfo& info) : gpu(api, device, info), timer(gpu) {}

  cuda::Gpu gpu;
  cuda::KernelTimer timer;
  std::optional<CardProfile> profile;
  bool has_attached = false;  ///< see Job::attaches
};

/// This computer's GPUs, of which it keeps one open. Having none, or one that will not open, is no error:
/// the machine then says why.
class GpuHost {
 public:
  /// With no `api`, it takes the system's when first needed.
  explicit GpuHost(std::unique_ptr<cuda::Api> api = nullptr) : api_(std::move(api)) {}

  /// Uses no GPU from now on.
  void rule_out(Message why) { no_gpu_ = std::move(why); }

  /// After a CUDA error that no later call can escape, this rules the GPU out, and gives the reason.
  std::optional<Message> note_failure(const Error& error);
  bool lost() const { return lost_; }

  /// Opens the GPU last used, or else the first, to learn its free memory.
  Devices devices();

  /// Opens this GPU and, the first time, calibrates it.
  Machine prepare(int device);
  Machine prepare() { return prepare(device_); }

  /// Null unless the last machine given out has a GPU.
  OpenGpu* open() const { return no_gpu_ ? nullptr : open_.get(); }

 private:
  Devices list();
  Machine open_machine(const Devices& devices, int device);

  std::unique_ptr<cuda::Api> api_;
  std::optional<Message> no_gpu_;
  std::unique_ptr<OpenGpu> open_;
  int device_ = 0;
  bool lost_ = false;
};

}  // namespace warpglass
