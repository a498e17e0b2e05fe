#pragma once

#include <memory>
#include <stop_token>

#include "experiments/catalogue.hpp"
#include "model/events.hpp"

namespace warpglass {

namespace cuda {
class Api;
}

/// Measures on this computer. It keeps the GPU's context, kernels and library handles between runs. Use
/// it from one thread at a time.
class Engine {
 public:
  enum class Use { cpu_and_gpu, cpu_only };

  /// Which of a request's measurements to make. Those that attach managed memory to streams slow every
  /// later launch of their process.
  enum class Part { all, attaching, others };

  /// Runs the `attaching` part of a request in a new process. It may throw an Error.
  using Helper = std::function<void(const Request&, const Sink&, const std::stop_token&)>;

  /// Quick: the driver is not touched until devices() or run().
  explicit Engine(Catalogue catalogue = standard_catalogue(), Use use = Use::cpu_and_gpu);
  Engine(Catalogue catalogue, std::unique_ptr<cuda::Api> api);
  ~Engine();

  const Catalogue& catalogue() const;

  /// The first call starts the driver, which can take a second. A missing GPU is no error.
  Devices devices();

  /// Opens that GPU and, the first time, calibrates it. The machine is the one that a run would start with.
  Machine machine(int device);

  /// Does now what would slow the first run: it loads cuBLAS and calibrates the GPU.
  void warm_up();

  /// Whether a CUDA error has ended this process's use of the GPU.
  bool lost_gpu() const;

  /// Samples for this share of the usual time from now on, as the thousands of points of a recording must.
  /// With 0 it takes the fewest samples.
  void hurry(double share_of_time = 0.2);

  /// Leaves attaching to `helper` from now on. What it does not measure is measured here after all, and the
  /// times that this slows get a note.
  void attach_in(Helper helper);

  /// Emits Start, then Progress and Measurement events, then Finish. A stop takes effect within one
  /// sample. Throws a Refusal, before any event, for a request that cannot run; a later failure becomes
  /// a measurement's status.
  void run(const Request& request, const Sink& sink, const std::stop_token& stop, Part part = Part::all);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace warpglass
