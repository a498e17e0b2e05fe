#pragma once

#include "experiments/catalogue.hpp"
#include "experiments/harness/workload.hpp"
#include "model/machine.hpp"
#include "model/measurement.hpp"
#include "model/request.hpp"

namespace warpglass {

/// One measurement to make.
struct Job {
  const Experiment* experiment = nullptr;
  const VariantSpec* variant = nullptr;
  Params params;  ///< with one memory mode, if it is for the GPU
  Count seed = 1;
  int cpu_threads = 0;
  TargetGpu gpu = {};

  bool on_gpu() const { return variant->processor() == Processor::gpu; }
  MemoryMode memory() const;  ///< for a job on the GPU
  bool cold_cache() const { return param<std::string>(params, "cache") == "cold"; }

  /// Whether it attaches managed memory to streams. From then on, the driver takes about 25 µs longer over
  /// each launch of this process, in any context.
  bool attaches() const;

  /// With the launch of each kernel settled. Throws a Refusal for a block or grid that it cannot have.
  Workload workload() const;

  /// Throws a Refusal if the arrays do not fit.
  void check_memory(const Workload& workload, const Machine& machine) const;

  Plan plan(const Workload& workload) const;

  /// A measurement that says what this job is, and has no outcome yet.
  Measurement blank() const;

  /// The same, with all that the workload tells.
  Measurement blank(const Workload& workload) const;
};

/// Of a call that has its launch. Nothing where this build cannot tell.
std::optional<Occupancy> occupancy_of(const KernelCall& call, int registers, const GpuInfo& gpu);

/// The request's jobs, in the order that they run: by swept value, then the CPU, then by memory mode.
std::vector<Job> list_jobs(const Experiment& experiment, const Request& request, const Machine& machine);

}  // namespace warpglass
