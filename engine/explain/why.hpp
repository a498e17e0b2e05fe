// One kernel or two, as the timing model sees them.
#pragma once

#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "explain/launch_setup.hpp"
#include "report/causes.hpp"
#include "report/headline.hpp"

namespace warpglass::explain {

/// A kernel's prediction, with all that a picture of it needs. It refers to nothing else.
struct PredictedKernel {
  std::string variant;
  std::string label;
  std::string kernel;
  std::string hash;  ///< of the kernel's file, as in KernelUsed
  Launch launch;
  std::size_t launches = 1;  ///< that the analysis adds up; the filling is of the first
  Analysis analysis;
  timing::Filling filling;
  std::map<int, std::string> lines;     ///< the source of its costly lines and its issues, by line number
  std::vector<std::string> statements;  ///< the lines of the kernel and its helpers, without their comments
};

/// Throws as timing::predict() does.
PredictedKernel predict_kernel(const LaunchSetup& setup, const CardProfile& card,
                               const std::stop_token& stop = {});

/// Returns the statements of `one` that `other` lacks, in order.
std::vector<std::string> statements_only_in(const PredictedKernel& one, const PredictedKernel& other);

/// Which of two kernels is the faster, and why.
struct Contrast {
  std::size_t faster = 0;
  Comparison result;  ///< of that one against the other
  bool is_measured = false;
  std::optional<Cause> cause;
};

/// A kernel time for each kernel, where one was measured.
using MeasuredTimes = std::vector<std::optional<Stats>>;

/// Needs two kernels. Their measured times decide, if both have one. The cause's sentence calls the faster
/// kernel `name`, or else by its label.
Contrast contrast(const std::vector<PredictedKernel>& kernels, const MeasuredTimes& measured = {},
                  const std::optional<Message>& name = {});

/// What sets one kernel's time, or why one of two is faster.
Headline why_headline(const std::vector<PredictedKernel>& kernels, const MeasuredTimes& measured);

}  // namespace warpglass::explain
