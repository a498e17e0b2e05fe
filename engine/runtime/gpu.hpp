#pragma once

#include <cstdio>

#include "runtime/modules.hpp"
#include "runtime/unread_results.hpp"

namespace warpglass::runtime {

/// The simulated GPU, and the state of the work that it has been given.
class Gpu {
 public:
  Gpu(const ProgramSettings& given, const SourceMap& sources, Journal& to)
      : settings(given), journal(to), modules(device, sources, given.facts) {}

  /// Puts work that has just been done in its place in a stream.
  void submit(cudaStream_t stream, const Worker& worker, const std::vector<Use>& uses,
              const Duration& duration);

  /// The host waits for that moment. It then sees what kernels have printed, and any fault, which is thrown.
  void wait_for(const Moment& moment);

  /// Keeps a kernel's output until the host waits, as a GPU does.
  void hold_output(std::string text, const Worker& kernel);
  void flush_output();

  /// A kernel has ended with this error. It spoils every call from the host's next wait on.
  void fail_with(cudaError_t error) { coming_fault_ = coming_fault_ != cudaSuccess ? coming_fault_ : error; }
  bool has_failed() const { return coming_fault_ != cudaSuccess; }
  cudaError_t fault() const { return fault_; }

  /// As cudaDeviceReset().
  void reset(const Place& place);

  /// Reports what can only be known when the program ends.
  void finish();

  const ProgramSettings& settings;
  Journal& journal;
  simulator::Device device;
  Buffers buffers{device.memory(), settings.card.gpu.memory_bytes};
  Modules modules;
  Streams streams;
  Hazards hazards{buffers, journal};
  UnreadResults unread_results;
  bool has_launched = false;

 private:
  std::string output_;
  Worker printer_;
  cudaError_t coming_fault_ = cudaSuccess;
  cudaError_t fault_ = cudaSuccess;
};

/// While it lives, the simulator can use the managed and pinned memory that is closed to the host.
class OpenPages {
 public:
  explicit OpenPages(Hazards& hazards) : hazards_(hazards) { hazards_.open_pages(); }
  ~OpenPages() { hazards_.close_pages(); }
  OpenPages(const OpenPages&) = delete;
  OpenPages& operator=(const OpenPages&) = delete;

 private:
  Hazards& hazards_;
};

}  // namespace warpglass::runtime
