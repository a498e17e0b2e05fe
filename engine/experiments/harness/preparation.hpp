#pragma once

#include <map>
#include <mutex>

#include "cuda/gpu.hpp"
#include "measure/array.hpp"

namespace warpglass {

/// Launches a kernel once on arrays that are freshly filled. Returns the bytes that each then holds.
using KernelRunner = std::function<std::vector<std::string>(const KernelCall&, const std::vector<Array>&)>;

KernelRunner runner_on(cuda::Gpu& gpu);

/// The inputs and the right answers that kernels work out, as those of an experiment's folder are. Whoever is
/// to use the arrays has them made first, on a GPU or in the simulator. Threads may share it.
class Preparation {
 public:
  /// The kernels that fill arrays, by the array's number. They run in that order, each on zeros.
  using Fillers = std::map<std::size_t, KernelCall>;

  Preparation(std::vector<Array> arrays, Fillers fillers, std::optional<KernelCall> reference,
              std::vector<std::string> stored_answers);

  bool has_answers() const { return has_answers_; }

  /// These two do their work once. They throw what the runner throws, and a Refusal for an answer of NaN.
  void make_inputs(const KernelRunner& run);
  void make_answers(const KernelRunner& run);

  /// As Array::fill, once the inputs are made.
  void fill(std::size_t array, Count first, Count count, void* to) const;
  /// As Array::expect, once the answers are made. With no answers, any number passes.
  void expect(std::size_t array, double tolerance, Count first, std::span<Expected> to) const;

 private:
  void keep_answers(std::vector<std::string> answers);

  std::mutex mutex_;
  std::vector<Array> arrays_;
  Fillers fillers_;  ///< those that have yet to run
  const std::optional<KernelCall> reference_;
  const bool has_answers_;
  std::vector<std::string> answers_;
  std::vector<double> scales_;  ///< of each answer: its largest element, up to 1
};

}  // namespace warpglass
