#pragma once

#include "experiments/catalogue.hpp"
#include "experiments/harness/workload.hpp"
#include "model/request.hpp"
#include "simulator/trace.hpp"

// An experiment's teaching kernels, handed to the tracer with the very arguments that the GPU would get.
namespace warpglass::warps {

/// The variants that have a teaching kernel, in the spec's order.
std::vector<const VariantSpec*> traceable(const ExperimentSpec& spec);

/// One variant at one set of values, decoded and ready to trace. It allocates none of the arrays and never
/// changes, so threads may share it. It needs neither the experiment nor the request afterwards.
class Subject {
 public:
  /// Ignores the request's sweeps and its choice of variants. Throws a Refusal for an illegal launch, for a
  /// variant with no kernel of ours, and for a kernel that the tracer cannot run.
  Subject(const Experiment& experiment, const Request& request, const std::string& variant);

  const VariantSpec& variant() const { return variant_; }
  const Params& params() const { return params_; }
  const Workload& workload() const { return workload_; }
  const std::vector<KernelCall>& calls() const { return std::get<KernelWork>(workload_.work).calls; }
  const KernelCall& call() const { return calls().front(); }
  const Launch& launch() const { return *call().launch; }
  int warps_in_block() const { return simulator::warps_in(launch().block); }

  /// The text of a source line, counting from 1, without its indentation.
  std::string line(int number) const;

 private:
  friend class Session;

  VariantSpec variant_;
  Params params_;
  Workload workload_;
  std::map<std::string, simulator::Kernel> kernels_;
};

/// A subject's arrays as they are at the start, filled a page at a time. The subject must outlive it.
class Session {
 public:
  explicit Session(const Subject& subject);

  /// Runs the subject's launch, or one of the later launches of the same work.
  simulator::Summary run(const simulator::Options& options = {}, simulator::Observer* observer = nullptr,
                         std::size_t launch = 0);

  struct Spot {
    int array = -1;         ///< in Workload::arrays; -1 for an address in none
    Count offset = 0;       ///< in bytes; may lie outside the array
    std::string_view name;  ///< of the array, or of the other buffer that it lies in
  };

  /// Of a global address.
  Spot locate(std::uint64_t address) const;

  /// All the bytes that an array holds now.
  std::string read(std::size_t array) const;

 private:
  const Subject* subject_;
  simulator::Device device_;
  std::vector<std::uint64_t> addresses_;  ///< of the arrays, then the scratch
};

/// The request, with its size, repeats and idle blocks cut down until the variant's whole launch has about
/// `most_items` elements. Its block stays. A request that is small enough comes back unchanged.
Request shrunk(const Experiment& experiment, Request request, const std::string& variant, Count most_items);

}  // namespace warpglass::warps
