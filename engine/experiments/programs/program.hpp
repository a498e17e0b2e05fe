#pragma once

#include <string>

#include "experiments/catalogue.hpp"
#include "experiments/harness/workload.hpp"
#include "model/request.hpp"

namespace warpglass {

/// A complete CUDA program that allocates, copies, launches, times and checks one variant.
struct SavedProgram {
  std::string name;    ///< for its file, without `.cu`
  std::string device;  ///< from its start to the end of its kernel
  std::string host;    ///< the rest

  std::string text() const { return device + host; }
};

/// For one GPU variant, at the request's settings. Throws a Refusal if those name no single memory mode, or
/// no legal launch.
SavedProgram write_program(const Experiment& experiment, const Request& request, const std::string& variant,
                           TargetGpu gpu = {});

}  // namespace warpglass
