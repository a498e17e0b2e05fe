#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "cuda/gpu.hpp"
#include "cuda/kernel_call.hpp"
#include "experiments/harness/preparation.hpp"
#include "measure/array.hpp"
#include "model/spec.hpp"

// An experiment describes its work in these terms. The harness allocates, transfers, verifies and times it.
namespace warpglass {

/// The GPU that the work is fitted to. Where none is known, it is the H100, for which times are predicted.
struct TargetGpu {
  int architecture = 90;
  Count multiprocessors = 132;

  static TargetGpu of(const std::optional<GpuInfo>& gpu) {
    return gpu ? TargetGpu{gpu->architecture(), gpu->multiprocessors} : TargetGpu();
  }
};

/// One variant at one set of values.
struct Configuration {
  const VariantSpec& variant;
  const Params& params;
  Count seed = 1;
  int cpu_threads = 1;  ///< for a baseline
  TargetGpu gpu = {};

  Size size() const { return param<Size>(params, "size"); }
  Count integer(const std::string& id) const { return param<Count>(params, id); }
  double real(const std::string& id) const { return param<double>(params, id); }
  const std::string& choice(const std::string& id) const { return param<std::string>(params, id); }

  /// A call of another kernel in the variant's file.
  KernelCall call_of(std::string kernel, std::vector<Argument> arguments, Launch launch) const;
  /// A call of the variant's kernel. `template_arguments` are as in `<float>`.
  KernelCall call(std::vector<Argument> arguments, const std::string& template_arguments = {}) const;
};

/// The arrays' addresses, on the host or on the device.
struct Pointers {
  std::span<void* const> addresses;

  template <class T>
  T* at(std::size_t array) const {
    return static_cast<T*>(addresses[array]);
  }
};

struct CpuWork {
  std::function<void(Pointers)> run;
};

/// Our own kernels, launched in order.
struct KernelWork {
  std::vector<KernelCall> calls;
  Count repeats = 1;

  /// For work element by element on arrays of one length: the call for the first `count` elements. With
  /// it, the harness overlaps the transfers with the kernel: it stages pageable arrays in chunks, and leaves
  /// pinned ones on the host.
  std::function<KernelCall(Count count)> slice;

  /// Equal chunks, each uploaded, computed and downloaded on the next stream in turn.
  struct Chunking {
    Count chunks = 1;
    int streams = 1;
  };

  std::optional<Chunking> chunking;   ///< in place of the harness's own way with the slices
  std::shared_ptr<const void> owner;  ///< of the calls' file, if that is not built into the program
};

/// A library's kernels, queued on the GPU's first stream.
struct LibraryWork {
  std::function<void(cuda::Gpu&, Pointers)> enqueue;
};

/// Copies and no kernel. Array i goes to `destinations[i]`, on stream i; each is an input and an output.
struct CopyWork {
  std::vector<cuda::Side> destinations;
  Count pieces = 1;  ///< copies for each array
};

/// Work on arrays of its own, which either processor can do.
struct Task {
  std::string label;
  std::vector<std::size_t> arrays;
  bool prefers_host = false;
  std::function<void(Pointers)> on_host;
  std::function<void(cuda::Blas&, Pointers)> on_device;
};

/// Tasks shared among host threads, each with a stream and a cuBLAS handle of its own.
struct TaskWork {
  enum class Schedule {
    dynamic,  ///< OpenMP threads take the next task as they come free
    fixed,    ///< POSIX threads each get an even share beforehand
  };

  std::vector<Task> tasks;
  int threads = 1;
  Schedule schedule = Schedule::dynamic;
};

struct Workload {
  /// Variants of one group whose arrays have the same names must have the same ones, which they then share.
  /// Only their right answers may differ, and then `answer` must.
  std::vector<Array> arrays;
  Count bytes = 0;  ///< read plus written, the least that the work needs
  Count flops = 0;
  std::optional<Coverage> coverage;  ///< of its kernel
  std::variant<CpuWork, KernelWork, LibraryWork, CopyWork, TaskWork> work;
  bool reports_error_norm = false;
  Count traffic_bytes = 0;  ///< if more than `bytes` must move, as where unwanted fields share a sector
  Count touched_bytes = 0;  ///< if the work leaves some of the arrays alone

  std::string answer;
  Count reference_bytes = 0;  ///< of host memory, to work out and keep the right answers
  Count steps_in_a_row = 0;   ///< if this many must wait for each other, however many threads there are

  /// The bytes of each piece of device memory that kernels or a library use for themselves. They are zero at
  /// first, and are numbered after the arrays.
  std::vector<Count> scratch;
  /// Set if kernels work out some inputs or the right answers. Those arrays cannot be used before it has.
  std::shared_ptr<Preparation> preparation;

  Count array_bytes() const;
  Count device_bytes() const;  ///< with the scratch
};

}  // namespace warpglass
