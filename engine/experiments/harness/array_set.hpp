#pragma once

#include "cuda/buffer.hpp"
#include "experiments/harness/workload.hpp"
#include "measure/verify.hpp"

namespace warpglass {

/// Whether the mode moves this array to the GPU, or back, as a step of its own.
bool is_uploaded(const Array& array, MemoryMode mode);
bool is_downloaded(const Array& array, MemoryMode mode);

/// A workload's arrays, allocated in one memory mode and filled. Outputs have guards. Inputs have none,
/// so that compute-sanitizer sees a read beyond them.
class ArraySet {
 public:
  /// With no `gpu`, it is for the CPU, and `mode` must be pageable.
  ArraySet(const Workload& workload, cuda::Gpu* gpu, MemoryMode mode, int threads);

  MemoryMode mode() const { return mode_; }
  std::size_t size() const { return arrays_.size(); }
  const Array& array(std::size_t number) const { return arrays_[number]; }
  const cuda::Buffer& buffer(std::size_t number) const { return buffers_[number]; }
  Pointers host() const { return {host_}; }
  Pointers device() const { return {device_}; }

  /// What registering took, in that mode.
  std::optional<double> setup_seconds() const { return setup_seconds_; }

  bool uploads(std::size_t number) const { return is_uploaded(arrays_[number], mode_); }
  bool downloads(std::size_t number) const { return is_downloaded(arrays_[number], mode_); }

  /// Takes on the right answers of another variant with the same arrays.
  void expect_as(const Workload& workload);

  /// Gives the outputs their starting contents, wherever they live.
  void reset_outputs();

  /// Puts managed pages back on the host, or a sample would find them where the last one left them.
  void send_home();

  /// Takes the arrays out of the CPU's caches, in the modes whose samples read the host's own memory.
  void flush_cpu_caches() const;
  /// Checks every output and guard. The streams must be idle.
  Verification verify();

 private:
  void synchronize();

  std::vector<Array> arrays_;
  std::string answer_;
  cuda::Gpu* gpu_;
  MemoryMode mode_;
  int threads_;
  bool attaches_;
  std::vector<cuda::Buffer> buffers_;
  std::vector<void*> host_;
  std::vector<void*> device_;
  std::optional<double> setup_seconds_;
};

}  // namespace warpglass
