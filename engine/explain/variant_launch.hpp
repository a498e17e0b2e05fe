#pragma once

#include "experiments/catalogue.hpp"
#include "experiments/harness/workload.hpp"
#include "explain/launch_setup.hpp"
#include "model/request.hpp"
#include "simulator/trace.hpp"

// An experiment's teaching kernels, handed to the tracer with the very arguments that the GPU would get.
namespace warpglass::explain {

/// One variant at one set of values. It needs neither the experiment nor the request afterwards. The buffers
/// of its Simulation are the workload's arrays.
class VariantLaunch : public LaunchSetup {
 public:
  /// Ignores the request's sweeps and its choice of variants. Throws a Refusal for an illegal launch, for a
  /// variant with no kernel of ours, and for a kernel that the tracer cannot run.
  VariantLaunch(const Experiment& experiment, const Request& request, const std::string& variant,
                TargetGpu gpu = {});

  const VariantSpec& variant() const { return variant_; }
  const Params& params() const { return params_; }
  const Workload& workload() const { return *workload_; }
  const std::vector<KernelCall>& calls() const { return std::get<KernelWork>(workload_->work).calls; }
  const KernelCall& call() const { return calls().front(); }

  /// Throws a Refusal if a trace of every block would take minutes.
  void check_length() const;

 private:
  VariantSpec variant_;
  Params params_;
  std::shared_ptr<const Workload> workload_;
};

/// The request, with its size, repeats and idle blocks cut down until the variant's whole launch has about
/// `most_items` elements. Its block stays. A request that is small enough comes back unchanged.
Request shrunk(const Experiment& experiment, Request request, const std::string& variant, Count most_items);

}  // namespace warpglass::explain
