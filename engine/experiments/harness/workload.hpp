#pragma once

#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "cuda/gpu.hpp"
#include "cuda/kernel_call.hpp"
#include "measure/array.hpp"
#include "model/spec.hpp"

// An experiment describes its work in these terms. The harness allocates, transfers, verifies and times it.
namespace warpglass {

/// One variant at one set of values.
struct Point {
  const VariantSpec& variant;
  const Params& params;
  Count seed = 1;
  int cpu_threads = 1;  ///< for a baseline

  Size size() const { return param<Size>(params, "size"); }
  Count integer(const std::string& id) const { return param<Count>(params, id); }
  double real(const std::string& id) const { return param<double>(params, id); }
  const std::string& choice(const std::string& id) const { return param<std::string>(params, id); }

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
  /// it, the harness cuts the arrays into chunks, and overlaps their copies with the kernel.
  std::function<KernelCall(Count count)> slice;
};

/// A library's kernels, queued on the GPU's first stream.
struct LibraryWork {
  std::function<void(cuda::Gpu&, Pointers)> enqueue;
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
  /// Variants of one group must have the same arrays, which they may then share.
  std::vector<Array> arrays;
  Count bytes = 0;  ///< read plus written, the least that the work needs
  Count flops = 0;
  std::optional<Coverage> coverage;  ///< of its kernel
  std::variant<CpuWork, KernelWork, LibraryWork, TaskWork> work;
  bool reports_error_norm = false;
  Count traffic_bytes = 0;  ///< if more than `bytes` must move, as where unwanted fields share a sector
  Count touched_bytes = 0;  ///< if the work leaves some of the arrays alone

  Count array_bytes() const;
};

}  // namespace warpglass
